// The move tree of a post, with a node for each diagram. It is derived from the diagrams, and never stored.
#pragma once

#include "model/tree/position_history.h"

#include <functional>

namespace boardmark {

/// A diagram's parent is the candidate that accounts for most of its stones, and then the nearest.
class PostTree : public MoveTree {
public:
    /// The parent is looked for among this many diagrams before, which keeps the time linear.
    static constexpr int searchDistance = 1000;

    void append(SharedHistory history);
    /// Takes over a new list. It searches again only where a history that is not the same object can matter.
    void assign(int newCount, const std::function<const SharedHistory&(int)>& historyAt);

    const SharedHistory& historyOf(int index) const { return m_entries[index].history; }
    std::optional<ContinuityError> continuityErrorOf(int index) const;

private:
    using MoveTree::addNode;
    using MoveTree::clear;

    struct Entry {
        SharedHistory history;
        std::optional<Descent> descent;
        /// Only without a descent.
        std::optional<ContinuityError> nearMiss;
    };

    bool areComparable(int index, int other) const;
    /// Tries the diagrams [first, end) as the parent of `index`, against the one that it has.
    void tryParents(int index, int first, int end);
    void findNearMiss(int index);
    void addNodeOf(const Entry& entry);

    std::vector<Entry> m_entries;
};

} // namespace boardmark
