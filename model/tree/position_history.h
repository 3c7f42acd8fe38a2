// What a game tells the tree of a post, so that it can find which diagram follows from which.
#pragma once

#include "model/tree/move_tree.h"

#include <memory>

namespace boardmark {

/// What keeps a diagram from following properly from an earlier one.
struct ContinuityError {
    Descent descent;
    /// The cells that differ from the parent's position.
    std::vector<Cell> cells;
    /// The number that its first move should have, if it has another.
    std::optional<int> number;

    bool operator==(const ContinuityError&) const = default;
};

/// The positions of one diagram through all its moves. `earlier` is always of the same game, and `Descent::parent` is
/// left to the caller.
class PositionHistory {
public:
    PositionHistory() = default;
    Q_DISABLE_COPY_MOVE(PositionHistory)
    virtual ~PositionHistory() = default;

    virtual int moveCount() const = 0;
    /// The number that the move after the first `count` has, or would have.
    virtual int numberAfter(int count) const = 0;
    /// The stones or pieces before its first move, which is the most that a parent can account for.
    virtual int startCount() const = 0;

    /// `isNear` allows a slower and more thorough search.
    virtual std::optional<Descent> descentFrom(const PositionHistory& earlier, bool isNear) const = 0;
    /// If a few cells differ, and there is good reason to think that the author did not mean them to.
    virtual std::optional<ContinuityError> nearMissOf(const PositionHistory& earlier) const = 0;
    /// The number that it should start with, if its own looks like a mistake.
    virtual std::optional<int> expectedNumber(const PositionHistory& earlier, const Descent& descent) const = 0;
};

/// Null for a diagram that follows from no other, and leads to none.
using SharedHistory = std::shared_ptr<const PositionHistory>;

} // namespace boardmark
