// Propagates an edit of a Go diagram to related diagrams, and renumbers the moves after an erased one.
#include "app/editor/correction.h"

#include "app/editor/document/document.h"
#include "app/editor/go_commands.h"
#include "model/go/variations/propagation.h"
#include "model/text/tr.h"
#include "parsers/editing/revising.h"

namespace boardmark {
namespace {

class GoCorrection final : public Correction {
public:
    GoCorrection(const PostTree& tree, int index, go::Diagram before)
        : Correction(index), m_before(std::move(before)), m_related(tree.lineWithVariationsOf(index)),
          m_relatives(go::relativesOf(tree, index)),
          m_hasLaterMoves(std::ranges::any_of(m_related.line, [&](const LineWithVariations::Member& member) {
              return member.index > index && tree.moveCount(member.index) > 0;
          })) {}

    std::optional<Offer> offerFor(const Diagram& now) const override {
        if (!sameShape(m_before, now))
            return std::nullopt;
        const auto& after = std::get<go::Diagram>(now);
        QStringList erased;
        for (const int number : erasedMoves(after))
            erased += QString::number(number);
        if (!erased.isEmpty()) {
            const QString question = erased.size() == 1 ? Tr::tr("Move %1 is gone. Renumber the moves after it?")
                                                        : Tr::tr("Moves %1 are gone. Renumber the moves after them?");
            return Offer{question.arg(erased.join(u", ")), Tr::tr("Renumber"), renumber()};
        }
        const int count = go::relativesAffected({index(), m_before, after, m_relatives});
        if (count == 0)
            return std::nullopt;
        return Offer{{},
                     count == 1 ? Tr::tr("Also change the related diagram")
                                : Tr::tr("Also change the %1 related diagrams").arg(count),
                     propagate(go::Propagation::Stones)};
    }

    Command propagate() const override { return propagate(go::Propagation::StonesAndMarks); }

private:
    Command propagate(go::Propagation what) const {
        const auto plan = [this, keptAlive = shared_from_this(), what](const Post& post, const Selection&) {
            const auto diagramAt = [&](int at) { return std::get<go::Diagram>(post.parse(at).diagram); };
            return go::propagateChange({index(), m_before, diagramAt(index()), m_relatives}, what, diagramAt)
                .and_then([&](const go::Revision& revision) { return reviseDiagrams(post, revision); });
        };
        return {.title = Tr::tr("Update related diagrams"), .plan = plan, .currentOnly = true};
    }

    /// The numbers of the erased moves. Empty unless later moves remain in the line and none was added or changed.
    std::vector<int> erasedMoves(const go::Diagram& now) const {
        const std::vector<go::Move> moves = go::movesOf(now);
        std::vector<int> erased;
        auto kept = moves.begin();
        for (const go::Move& move : go::movesOf(m_before)) {
            if (kept != moves.end() && *kept == move)
                ++kept;
            else
                erased.push_back(move.number);
        }
        const bool leavesGap =
            !erased.empty() && (m_hasLaterMoves || (!moves.empty() && moves.back().number > erased.front()));
        return kept == moves.end() && leavesGap ? erased : std::vector<int>();
    }

    /// Renumbers the whole line to close the gaps left by erased moves.
    Command renumber() const {
        const auto plan = [this, keptAlive = shared_from_this()](const Post& post, const Selection&) {
            std::vector<go::MoveLine::Part> parts = commands::partsOf(post, m_related);
            const auto own = std::ranges::find(parts, index(), &go::MoveLine::Part::index);
            const std::vector<int> erased = erasedMoves(own->diagram);
            const Grid<go::Stone> start = own->play.start;
            own->play = go::moveSequenceOf(m_before);
            own->play.start = start;
            return go::MoveLine::of(parts).and_then([&](go::MoveLine line) {
                for (const int number : erased)
                    line.remove(*line.placeOf(number, index()), 1);
                return commands::patchLine(post, line, m_related.variations);
            });
        };
        return {.title = Tr::tr("Renumber"), .plan = plan, .currentOnly = true};
    }

    go::Diagram m_before;
    LineWithVariations m_related;
    std::vector<go::Relative> m_relatives;
    bool m_hasLaterMoves;
};

} // namespace

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const go::Diagram& diagram) {
    return std::make_shared<GoCorrection>(document.moveTree(), index, diagram);
}

} // namespace boardmark
