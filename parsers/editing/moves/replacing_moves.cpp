#include "parsers/editing/moves/replacing_moves.h"

#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/text/tr.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/moves/sentence_edits.h"
#include "parsers/editing/splicer.h"
#include "parsers/registry/mentions.h"

namespace boardmark {
namespace {

class MoveReplacer {
public:
    MoveReplacer(const Post& post, const Mentions& mentions, const MoveReplacement& replacement)
        : m_post(post), m_mentions(mentions), m_lines(mentions.lines), m_replacement(replacement) {}

    Result<Patch> run() {
        replay();
        findAffected();
        for (const int index : m_affected) {
            const Mention& mention = m_mentions.all[index];
            if (!m_steps.at(mention.node))
                return illegal(mention.node, mention.range.begin);
        }
        Splicer splicer(m_post, Splicer::Check::Whole);
        for (int index = 0; index < m_post.count(); ++index) {
            if (const Result<> added = addDiagram(splicer, index); !added)
                return failure(added.error());
        }
        return splicer.finish().map([&](Patch patch) {
            patch.changedDiagrams.clear();
            patch.affectsMentions = false;
            SentenceEdits edits(m_post, m_mentions, std::move(patch));
            for (const int index : m_affected) {
                const Mention& mention = m_mentions.all[index];
                const std::optional<Replacement> change = changeOf(mention);
                if (change && m_mentions.paragraphOf(mention).kind != MappedParagraph::Kind::Game)
                    edits.change(mention, {*change});
            }
            return std::move(edits).finish();
        });
    }

private:
    struct Step {
        chess::Position before;
        std::optional<chess::Move> move;

        chess::Position after() const {
            chess::Position position = before;
            play(position, move);
            return position;
        }
    };

    QString oldText(int node) const {
        return moveText(m_lines.positionOf(m_lines.parentOf(node)), m_lines.moveOf(node));
    }

    /// Plays all that follows from the new move: each move by the same piece, or else as it is written.
    void replay() {
        m_steps[m_replacement.node] =
            Step{m_lines.positionOf(m_lines.parentOf(m_replacement.node)), m_replacement.move};
        for (std::vector<int> open{m_replacement.node}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            const std::optional<Step> step = m_steps[node];
            for (const int child : m_lines.childrenOf(node)) {
                m_steps[child] = step ? stepFrom(step->after(), child) : std::nullopt;
                open.push_back(child);
            }
        }
    }

    std::optional<Step> stepFrom(const chess::Position& position, int node) const {
        const std::optional<chess::Move>& move = m_lines.moveOf(node);
        const chess::Position& old = m_lines.positionOf(m_lines.parentOf(node));
        const std::vector<chess::Move> legal = legalMoves(position);
        if (move && position.at(move->from) == old.at(move->from) && std::ranges::find(legal, *move) != legal.end())
            return Step{position, move};
        const chess::ReadMove read = readMove(position, oldText(node));
        return read.outcome == chess::ReadMove::Outcome::Legal ? std::optional(Step{position, read.move})
                                                               : std::nullopt;
    }

    /// Whether a mention of the replaced move is on the line that is meant.
    bool isChosen(int index) const {
        for (int at = m_replacement.line.mention; at != Mention::none; at = m_mentions.all[at].previous) {
            if (at == index)
                return true;
        }
        int last = index;
        while (last + 1 < std::ssize(m_mentions.all) && m_mentions.all[last + 1].followsOn &&
               m_mentions.all[last + 1].isPlaced())
            ++last;
        const int end = m_mentions.all[last].node;
        const MappedParagraph& paragraph = m_mentions.paragraphOf(m_mentions.all[index]);
        return !paragraph.isQuoted && paragraph.kind != MappedParagraph::Kind::Game &&
               (m_lines.leadsTo(end, m_replacement.line.node) || m_lines.leadsTo(m_replacement.line.node, end));
    }

    bool follows(int mention) const {
        return mention == Mention::none || !m_steps.contains(m_mentions.all[mention].node) || m_isAffected[mention];
    }

    void findAffected() {
        std::vector<int> later;
        for (int index = 0; index < std::ssize(m_mentions.all); ++index) {
            if (m_steps.contains(m_mentions.all[index].node))
                later.push_back(index);
        }
        std::ranges::stable_sort(later, {}, [&](int index) { return m_lines.plyOf(m_mentions.all[index].node); });
        m_isAffected.resize(m_mentions.all.size());
        for (const int index : later) {
            const Mention& mention = m_mentions.all[index];
            m_isAffected[index] = mention.node == m_replacement.node ? isChosen(index) : follows(mention.previous);
            if (m_isAffected[index])
                m_affected.push_back(index);
        }
    }

    tl::unexpected<QString> illegal(int node, int position) const {
        while (!m_steps.at(m_lines.parentOf(node)))
            node = m_lines.parentOf(node);
        const chess::Position& before = m_lines.positionOf(m_lines.parentOf(node));
        return failure(Tr::tr("After this change, %1 in line %2 would not be a legal move.")
                           .arg(numberPrefix(before) + m_mentions.style.textOf(before, m_lines.moveOf(node)))
                           .arg(LineColumnFinder(m_post.text).placeOf(position).line));
    }

    /// Nothing if the move is still written as it was.
    std::optional<Replacement> changeOf(const Mention& mention) const {
        const Step step = m_steps.at(mention.node).value_or(Step());
        if (mention.node != m_replacement.node && moveText(step.before, step.move) == oldText(mention.node))
            return std::nullopt;
        const MappedParagraph& paragraph = m_mentions.paragraphOf(mention);
        chess::MoveStyle style = m_mentions.style;
        style.learn(paragraph, {mention.value, mention.value}, 0, m_post.text);
        // An equals sign would name an argument of a wiki template.
        style.promotion = paragraph.kind == MappedParagraph::Kind::Caption ? QString() : style.promotion;
        // A figurine's macro stays as long as the piece does.
        const QChar initial = paragraph.text[mention.value.begin];
        style.usesFigurines = style.usesFigurines || (!initial.isLetterOrNumber() && step.move &&
                                                      oldText(mention.node)[0] == moveText(step.before, step.move)[0]);
        return Replacement{mention.value, style.textOf(step.before, step.move)};
    }

    Result<> addDiagram(Splicer& splicer, int index) const {
        const Span& span = m_post.spans[index];
        Replacements inGame;
        for (const int affected : m_affected) {
            const Mention& mention = m_mentions.all[affected];
            const MappedParagraph& paragraph = m_mentions.paragraphOf(mention);
            if (paragraph.kind != MappedParagraph::Kind::Game || !span.range.contains(mention.range))
                continue;
            if (const std::optional<Replacement> change = changeOf(mention))
                replaceMinimally(inGame, m_post.text, paragraph.sourceRangeOf(change->range), change->text);
        }
        if (!inGame.empty()) {
            const QString source = applied(span.range.in(m_post.text), shifted(inGame, -span.range.begin));
            splicer.add({.range = span.range, .candidates = {source}, .diagrams = {{span.format}}, .steps = inGame});
            return {};
        }
        const DiagramNode& link = m_mentions.diagramNodes[index];
        if (!m_steps.contains(link.node) || !follows(link.mention))
            return {};
        const std::optional<Step>& step = m_steps.at(link.node);
        if (!step)
            return illegal(link.node, span.range.begin);
        if (const Result<> editable = m_post.parse(index).editable; !editable) {
            // A board of LaTeX's running game shows the new moves by itself.
            if (!span.formatInContext)
                splicer.addLosses(index, {Tr::tr("Diagram %1: %2").arg(index + 1).arg(editable.error())});
            return {};
        }
        return addDiagramChange(splicer, m_post, index, [&](const Diagram& old, const Format&) {
            return changed(std::get<chess::Diagram>(old), *step, index);
        });
    }

    DiagramChange changed(const chess::Diagram& old, const Step& step, int index) const {
        chess::Diagram diagram = showing(old, step.after());
        QStringList losses;
        for (chess::Overlay& overlay : diagram.overlays.items) {
            if (overlay.shape == chess::Overlay::Shape::LastMove && step.move) {
                overlay.from = step.move->from;
                overlay.to = step.move->castling ? step.move->kingTarget() : step.move->to;
            } else if (old.squares[overlay.from] != diagram.squares[overlay.from]) {
                losses +=
                    Tr::tr("Diagram %1: %2")
                        .arg(index + 1)
                        .arg(Tr::tr("The %1 stays, though the piece there changes.").arg(describe(overlay, old.board)));
            }
        }
        return {diagram, losses};
    }

    Post m_post;
    const Mentions& m_mentions;
    const chess::Lines& m_lines;
    MoveReplacement m_replacement;
    /// For the replaced node and all after it. Nothing for an illegal move.
    std::map<int, std::optional<Step>> m_steps;
    std::vector<bool> m_isAffected;
    /// The same as a list, by ply.
    std::vector<int> m_affected;
};

} // namespace

Result<Patch> replaceMove(const Post& post, const Mentions& mentions, const MoveReplacement& replacement) {
    return MoveReplacer(post, mentions, replacement).run();
}

} // namespace boardmark
