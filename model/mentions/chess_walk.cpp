#include "model/mentions/chess_walk.h"

#include "model/chess/overlays.h"

namespace boardmark::chess {

Walk::Walk(std::shared_ptr<const Mentions> mentions, DiagramNode place) : m_mentions(std::move(mentions)) {
    const Lines& lines = m_mentions->lines;
    const std::vector<Mention>& all = m_mentions->all;
    int mention = place.mention;
    for (int node = place.node; node != Lines::none; node = lines.parentOf(node)) {
        const bool isWritten = mention != Mention::none && all[mention].node == node;
        m_places.push_back({node, isWritten ? mention : Mention::none});
        mention = isWritten ? all[mention].previous : mention;
    }
    std::ranges::reverse(m_places);
    m_step = length();
    // A run goes on as it is written, and from its end the main continuation does.
    for (int next = place.mention + 1; next < std::ssize(all); ++next) {
        const DiagramNode last = m_places.back();
        const bool goesOn = all[next].followsOn && last.mention == next - 1;
        if (all[next].node != Lines::none && (goesOn || all[next].node == lines.nextOf(last.node)) &&
            m_mentions->paragraphOf(all[next]).kind != MappedParagraph::Kind::Caption)
            m_places.push_back({all[next].node, next});
    }
    while (lines.nextOf(m_places.back().node) != Lines::none)
        m_places.push_back({lines.nextOf(m_places.back().node)});
}

std::optional<int> Walk::caret() const {
    if (place().mention != Mention::none)
        return m_mentions->all[place().mention].range.end;
    const int next = m_step < length() ? place(m_step + 1).mention : Mention::none;
    return next == Mention::none ? std::nullopt : std::optional(m_mentions->all[next].range.begin);
}

QString moveNameOf(const Mentions& mentions, int node) {
    const int parent = mentions.lines.parentOf(node);
    return parent == Lines::none
               ? QString()
               : MoveStyle().numberOf(mentions.lines.plyOf(parent)) +
                     mentions.style.textOf(mentions.lines.positionOf(parent), mentions.lines.moveOf(node));
}

Diagram pictureOf(const Mentions& mentions, int node) {
    const std::optional<Move>& move = mentions.lines.moveOf(node);
    Diagram diagram = mentions.lines.positionOf(node).diagram();
    if (!move)
        return diagram;
    return withLastMove(diagram, Overlay{Hue::Yellow, move->from, move->castling ? move->kingTarget() : move->to,
                                         Overlay::Shape::LastMove});
}

} // namespace boardmark::chess
