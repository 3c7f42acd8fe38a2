// The move tree of a post, with a node for each diagram. It is derived from the diagrams, and never stored.
#pragma once

#include "model/tree/position_history.h"

#include <functional>

namespace boardmark {

/// A diagram's parent is the earlier diagram that matches most of its stones, and of those the nearest.
class PostTree : public MoveTree {
public:
    /// The parent is looked for among this many diagrams before, which keeps the time linear.
    static constexpr int searchDistance = 1000;

    void append(SharedHistory history);
    /// Replaces all diagrams. Searches for parents again only where a changed history pointer can affect the result.
    void assign(int newCount, const std::function<const SharedHistory&(int)>& historyAt);

    const SharedHistory& historyOf(int index) const { return m_entries[index].history; }
    std::optional<ContinuityError> continuityErrorOf(int index) const;

private:
    using MoveTree::addNode;
    using MoveTree::clear;

    struct Entry {
        SharedHistory history;
        std::optional<ParentLink> parentLink;
        /// Set only if there is no `parentLink`.
        std::optional<ContinuityError> nearMiss;
    };

    bool areComparable(int index, int other) const;
    /// Makes one of the diagrams [first, end) the parent of `index`, if it matches better than the current one.
    void tryParents(int index, int first, int end);
    void findNearMiss(int index);
    void addNodeOf(const Entry& entry);

    std::vector<Entry> m_entries;
};

} // namespace boardmark
