#pragma once

// Which Go diagram of a text follows from which. Derived from the diagrams, and never stored.

#include "model/diagram.h"
#include "model/variations/following.h"

#include <functional>
#include <memory>

namespace boardmark::go {

/// Null for a diagram of another game.
using SharedFootprint = std::shared_ptr<const Footprint>;
SharedFootprint footprintOf(const boardmark::Diagram& diagram);

/// A diagram with its follow-ups, and the variations that branch from them.
struct Family {
    struct Member {
        int index = 0;
        /// Its upper left point, as the first diagram of the line counts.
        Cell origin;
    };
    std::vector<Member> line;
    std::vector<int> variations;
};

/// One of all the diagrams that go back to the same first one.
struct Relative {
    int index = 0;
    /// Its parent is a place in the list of relatives. The first has none.
    std::optional<Descent> descent;
    /// Its upper left point, as the first counts.
    Cell origin;
    SharedFootprint footprint;
};

class Relations {
public:
    /// A diagram's parent is looked for among this many before it, which keeps the time linear.
    static constexpr int reach = 1000;

    void append(SharedFootprint footprint);
    /// Takes over a new list, and works only on what the footprints that are not the same objects can alter.
    void assign(int newCount, const std::function<const SharedFootprint&(int)>& footprintAt);

    int count() const { return static_cast<int>(m_entries.size()); }
    const SharedFootprint& footprint(int index) const { return m_entries[index].footprint; }
    int moveCount(int index) const { return footprint(index) ? footprint(index)->moveCount() : 0; }

    /// The candidate that explains most stones, and then the nearest.
    const std::optional<Descent>& descentOf(int index) const { return m_entries[index].descent; }
    /// The same, but past any diagrams that only start from the same position.
    const std::optional<Descent>& branchOf(int index) const { return m_entries[index].branch; }
    /// Its first follow-up.
    std::optional<int> nextOf(int index) const { return m_entries[index].next; }
    /// The diagram whose first follow-up it is.
    std::optional<int> previousOf(int index) const;
    /// In the tree of the outline, where a line's follow-ups and variations stand below its first diagram.
    int depthOf(int index) const { return m_entries[index].depth; }

    /// The diagrams of its line, in order.
    std::vector<int> lineOf(int index) const;
    Family familyOf(int index) const;
    /// All that follow from it, at any remove, in order.
    std::vector<int> followersOf(int index) const;
    /// In order, and with the diagram itself.
    std::vector<Relative> relativesOf(int index) const;

    bool hasSlip(int index) const { return m_entries[index].strayStones || m_entries[index].missedNumber; }
    std::optional<Slip> slipOf(int index) const;

private:
    struct Entry {
        SharedFootprint footprint;
        std::optional<Descent> descent;
        /// Of a diagram without a descent.
        std::optional<Slip> strayStones;
        // These are derived from the descents.
        std::optional<Descent> branch;
        std::optional<int> missedNumber;
        std::optional<int> next;
        int head = 0;
        int depth = 0;
    };

    /// Tries the diagrams [first, end) as the parent of `index`, against the one that it has.
    void tryParents(int index, int first, int end);
    void findStrayStones(int index);
    void derive(int index);

    std::vector<Entry> m_entries;
};

} // namespace boardmark::go
