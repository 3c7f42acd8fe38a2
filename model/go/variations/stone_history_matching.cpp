// Decides whether one Go diagram follows from another, or nearly does.
#include "model/go/variations/stone_history.h"

#include <algorithm>

namespace boardmark::go {

namespace {

/// Passes, kos and moves outside the overlap can give the same position after several move counts. Prefers the count
/// that fits the numbering, and then the latest.
int likeliestCount(const StoneHistory& later, const StoneHistory& earlier, const std::vector<int>& differences,
                   int most) {
    int best = -1;
    for (int count = 0; count <= earlier.moveCount(); ++count) {
        if (differences[count] > most)
            continue;
        if (count > 0 && earlier.numberAfter(count) == later.numberAfter(0))
            return count;
        best = best < 0 || differences[count] <= differences[best] ? count : best;
    }
    return best;
}

} // namespace

std::optional<ParentLink> StoneHistory::findParentLink(const PositionHistory& other, bool isNear) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    if (!isNear && !earlier.mayLeadTo(*this))
        return std::nullopt;
    const auto at = [&](Cell offset) -> std::optional<ParentLink> {
        const std::optional<StoneHistory::Comparison> comparison = earlier.compare(*this, offset, 0);
        if (!comparison)
            return std::nullopt;
        return ParentLink{0, likeliestCount(*this, earlier, comparison->differences, 0), offset,
                          comparison->matchedStones};
    };
    const std::optional<Cell> likely = earlier.likelyOffsetOf(*this);
    if (std::optional<ParentLink> parentLink = likely ? at(*likely) : std::nullopt; parentLink || !isNear)
        return parentLink;
    // One or two stones would match almost any position at some offset.
    constexpr int fewestToSlide = 3;
    for (const Cell offset : earlier.otherOffsetsOf(*this)) {
        if (std::optional<ParentLink> parentLink = at(offset); parentLink && parentLink->matchedStones >= fewestToSlide)
            return parentLink;
    }
    return std::nullopt;
}

std::optional<ContinuityError> StoneHistory::nearMissOf(const PositionHistory& other) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    constexpr int tolerance = 2;
    constexpr int fewestTellingMoves = 4;
    const std::optional<Cell> offset = earlier.likelyOffsetOf(*this);
    const auto comparison = offset ? earlier.compare(*this, *offset, tolerance) : std::nullopt;
    if (!comparison)
        return std::nullopt;
    const int after = likeliestCount(*this, earlier, comparison->differences, tolerance);
    ContinuityError error{{0, after, *offset, comparison->matchedStones}};

    const Grid<Stone> start = earlier.stonesAfter(0);
    const Grid<Stone> right = earlier.stonesAfter(after);
    const Grid<Stone> own = stonesAfter(0);
    int movesShown = 0;
    bool onlyAdds = true;
    for (const Cell cell : CellsOf(own.area() & right.area().translated(-*offset))) {
        const Stone stone = right[cell + *offset];
        // A mark on the point shows that the difference is intended.
        if (own[cell] != stone && m_sites[cell].marked)
            return std::nullopt;
        if (own[cell] != stone)
            error.cells.push_back(cell);
        onlyAdds = onlyAdds && (own[cell] == stone || stone == Stone::None);
        movesShown += stone != Stone::None && own[cell] == stone && start[cell + *offset] != stone ? 1 : 0;
    }

    // Similar problems share their set-up but not their moves, and a result diagram often adds a stone or two.
    const bool numbersOn = after > 0 && numberAfter(0) > 1 && numberAfter(0) == earlier.numberAfter(after);
    const bool showsAllMoves = after == earlier.moveCount() && movesShown >= fewestTellingMoves && !onlyAdds;
    const bool isAlike = comparison->matchedStones > std::ssize(error.cells) && movesShown > 0;
    return !error.cells.empty() && isAlike && (numbersOn || showsAllMoves) ? std::optional(error) : std::nullopt;
}

std::optional<int> StoneHistory::expectedNumber(const PositionHistory& other, const ParentLink& parentLink) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    const int own = numberAfter(0);
    const int right = earlier.numberAfter(parentLink.after);
    if (parentLink.after == 0 || moveCount() == 0 || own <= 1 || own == right || m_firstNumber == right)
        return std::nullopt;
    constexpr int usualRun = 10;
    const bool sameColor = colorAfter(0) == earlier.colorAfter(parentLink.after);
    const bool onePlayedElsewhere = own == right + 1 && !sameColor;
    const bool showsMore = own > right && parentLink.matchedStones < initialStoneCount();
    const bool takesUpTheGame = earlier.numberAfter(0) == 1 && own > right + usualRun;
    const bool matchesItsRival =
        parentLink.after < earlier.moveCount() && own == earlier.numberAfter(parentLink.after + 1) - 1;
    return onePlayedElsewhere || showsMore || takesUpTheGame || matchesItsRival ? std::nullopt : std::optional(right);
}

} // namespace boardmark::go
