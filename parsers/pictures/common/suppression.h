// Non-maximum suppression of boards that were found in the same place.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace boardmark::pictures {

/// Adds `board` in place of those that it overlaps, unless one of them scores at least as high. Returns whether it did.
template <typename Board, typename Overlap, typename Score>
bool insertIfBest(std::vector<Board>& boards, const Board& board, Overlap overlap, Score score) {
    const auto overlaps = [&](const Board& other) { return overlap(board, other); };
    const auto suppresses = [&](const Board& other) {
        return overlaps(other) && std::invoke(score, other) >= std::invoke(score, board);
    };
    if (std::ranges::any_of(boards, suppresses))
        return false;
    std::erase_if(boards, overlaps);
    boards.push_back(board);
    return true;
}

} // namespace boardmark::pictures
