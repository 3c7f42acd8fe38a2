#include "app/editor/correction.h"

#include "app/editor/document.h"
#include "app/editor/line_commands.h"
#include "model/tr.h"
#include "parsers/editing/redrawing.h"
#include "parsers/editing/revising.h"

#include <algorithm>

namespace boardmark {

namespace {

/// Everything that both the address of a picture and that of a page can hold.
chess::Diagram withPositionOf(chess::Diagram diagram, const chess::Diagram& other) {
    diagram.squares = other.squares;
    diagram.fenFields = other.fenFields;
    diagram.reversed = other.reversed;
    return diagram;
}

std::optional<int> twinOf(const Post& post, int index, const chess::Diagram& diagram) {
    constexpr int longestJoint = 200;
    for (const int other : {index - 1, index + 1}) {
        if (other < 0 || other >= post.count() || !post.spans[index].format->isAddress() ||
            !post.spans[other].format->isAddress())
            continue;
        const QStringView joint =
            TextRange{post.spans[std::min(index, other)].range.end, post.spans[std::max(index, other)].range.begin}.in(
                post.text);
        const bool nests =
            joint.size() < longestJoint && (joint.contains(u")](") || joint.contains(u"[img", Qt::CaseInsensitive) ||
                                            joint.contains(u"<img", Qt::CaseInsensitive) || joint == u"]");
        if (nests && !joint.contains(u"[/") && !joint.contains(u"</") &&
            std::get<chess::Diagram>(post.parse(other).diagram).squares == diagram.squares)
            return other;
    }
    return std::nullopt;
}

} // namespace

std::optional<Correction> Correction::of(const Document& document, int index, const Diagram& diagram) {
    const auto* own = std::get_if<go::Diagram>(&diagram);
    Correction correction;
    correction.m_index = index;
    if (!own) {
        correction.m_twinBefore = std::get<chess::Diagram>(diagram);
        correction.m_twin = twinOf(document.post(), index, correction.m_twinBefore);
        return correction.m_twin ? std::optional(correction) : std::nullopt;
    }
    const PostTree& tree = document.moveTree();
    correction.m_before = *own;
    correction.m_family = tree.familyOf(index);
    correction.m_relatives = tree.relativesOf(index);
    const std::vector<Family::Member>& line = correction.m_family.line;
    correction.m_lineGoesOn = std::any_of(line.begin(), line.end(), [&](const Family::Member& member) {
        return member.index > index && tree.moveCount(member.index) > 0;
    });
    return correction;
}

int Correction::relativesAffected(const Diagram& now) const {
    if (m_twin)
        return sameShape(m_twinBefore, now) &&
                       withPositionOf(m_twinBefore, std::get<chess::Diagram>(now)) != m_twinBefore
                   ? 1
                   : 0;
    return sameShape(m_before, now)
               ? go::relativesAffected({m_index, m_before, std::get<go::Diagram>(now), m_relatives})
               : 0;
}

Command Correction::carry(go::Carry what) const {
    const auto plan = [*this, what](const Post& post, const Selection&) -> Result<Patch> {
        if (m_twin) {
            const auto own = std::get<chess::Diagram>(post.parse(m_index).diagram);
            return patchDiagram(post, *m_twin,
                                withPositionOf(std::get<chess::Diagram>(post.parse(*m_twin).diagram), own))
                .map([this](Patch patch) {
                    patch.subjects = {m_index};
                    return patch;
                });
        }
        const auto diagramAt = [&](int index) { return std::get<go::Diagram>(post.parse(index).diagram); };
        return go::carried({m_index, m_before, diagramAt(m_index), m_relatives}, what, diagramAt)
            .and_then([&](const go::Revision& revision) { return reviseDiagrams(post, revision); });
    };
    return {.title = Tr::tr("Carry a correction"), .plan = plan, .currentOnly = true};
}

std::vector<int> Correction::erasedMoves(const Diagram& now) const {
    if (!sameShape(m_before, now))
        return {};
    const std::vector<go::Move> moves = go::movesOf(std::get<go::Diagram>(now));
    std::vector<int> erased;
    auto kept = moves.begin();
    for (const go::Move& move : go::movesOf(m_before)) {
        if (kept != moves.end() && *kept == move)
            ++kept;
        else
            erased.push_back(move.number);
    }
    const bool leavesGap =
        !erased.empty() && (m_lineGoesOn || (!moves.empty() && moves.back().number > erased.front()));
    return kept == moves.end() && leavesGap ? erased : std::vector<int>();
}

Command Correction::renumber() const {
    const auto plan = [*this](const Post& post, const Selection&) {
        std::vector<go::MoveLine::Part> parts = commands::partsOf(post, m_family);
        const auto own = std::find_if(parts.begin(), parts.end(),
                                      [&](const go::MoveLine::Part& part) { return part.index == m_index; });
        const std::vector<int> erased = erasedMoves(own->diagram);
        const Grid<go::Stone> start = own->play.start;
        own->play = go::playOf(m_before);
        own->play.start = start;
        return go::MoveLine::of(parts).and_then([&](go::MoveLine line) {
            for (const int number : erased)
                line.remove(*line.placeOf(number, m_index), 1);
            return commands::patchLine(post, line, m_family.variations);
        });
    };
    return {.title = Tr::tr("Renumber"), .plan = plan, .currentOnly = true};
}

} // namespace boardmark
