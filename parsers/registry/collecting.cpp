#include "parsers/registry/collecting.h"

#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"

namespace boardmark {

Excerpt RecordPart::excerpt() const {
    Excerpt taken = record->excerpt(selection);
    std::vector<Diagram*> diagrams;
    for (CommentedDiagram& passage : taken.passages)
        diagrams.push_back(&passage.diagram);
    if (cropped)
        cropToCommonArea(diagrams);
    return taken;
}

Excerpt combinedExcerpt(std::span<const RecordPart> parts) {
    // As many cells as one game's diagrams can have on the largest board.
    constexpr size_t mostCells = mostDiagrams * 52 * 52;
    const bool severalGames = std::ranges::any_of(parts, [&](const RecordPart& part) {
        return part.record != parts.front().record || part.selection.game != parts.front().selection.game;
    });
    Excerpt all;
    size_t cells = 0;
    for (const RecordPart& part : parts) {
        const auto lose = [&](const QString& loss) {
            all.losses += severalGames ? Tr::tr("Game %1").arg(part.selection.game + 1) + ": " + loss : loss;
        };
        if (cells >= mostCells) {
            lose(Tr::tr("The diagrams stop here: there are too many."));
            break;
        }
        Excerpt next = part.excerpt();
        if (all.passages.empty())
            all.introduction.append(next.introduction);
        else if (!next.passages.empty())
            next.passages.front().leadIn = next.introduction;
        for (CommentedDiagram& passage : next.passages) {
            cells += static_cast<size_t>(areaOf(passage.diagram).width()) * areaOf(passage.diagram).height();
            passage.part = static_cast<int>(&part - parts.data());
            all.passages.push_back(std::move(passage));
        }
        std::for_each(next.losses.cbegin(), next.losses.cend(), lose);
        all.problems.insert(all.problems.end(), next.problems.begin(), next.problems.end());
    }
    return all;
}

} // namespace boardmark
