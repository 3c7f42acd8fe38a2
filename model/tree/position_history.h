// The interface through which `PostTree` finds which diagram follows from which, for any game.
#pragma once

#include "model/tree/move_tree.h"

#include <memory>

namespace boardmark {

/// A probable mistake in how a diagram continues an earlier one.
struct ContinuityError {
    ParentLink parentLink;
    /// The cells that differ from the parent's position.
    std::vector<Cell> cells;
    /// The number that its first move should have, if that is wrong.
    std::optional<int> number;

    bool operator==(const ContinuityError&) const = default;
};

/// The positions of one diagram through all its moves. `earlier` is always of the same game, and the caller fills in
/// `ParentLink::parent`.
class PositionHistory {
public:
    PositionHistory() = default;
    Q_DISABLE_COPY_MOVE(PositionHistory)
    virtual ~PositionHistory() = default;

    virtual int moveCount() const = 0;
    /// The number that the move after the first `count` has, or would have.
    virtual int numberAfter(int count) const = 0;
    /// The number of stones or pieces before the first move, and so the most that can match a parent.
    virtual int initialStoneCount() const = 0;

    /// `isNear` allows a slower and more thorough search.
    virtual std::optional<ParentLink> findParentLink(const PositionHistory& earlier, bool isNear) const = 0;
    /// An error if only a few cells differ from `earlier`, and the difference looks unintended.
    virtual std::optional<ContinuityError> nearMissOf(const PositionHistory& earlier) const = 0;
    /// The number that the first move should have, if the actual one looks like a mistake.
    virtual std::optional<int> expectedNumber(const PositionHistory& earlier, const ParentLink& parentLink) const = 0;
};

/// Null for a diagram that cannot be related to others.
using SharedHistory = std::shared_ptr<const PositionHistory>;

} // namespace boardmark
