#pragma once

// Makes a change to one Go diagram in the related diagrams as well.

#include "model/go/variations/revision.h"
#include "model/go/variations/stone_history.h"
#include "model/text/result.h"
#include "model/tree/post_tree.h"

#include <functional>
#include <span>

namespace boardmark::go {

/// One of all the diagrams that go back to the same root.
struct Relative {
    int index = 0;
    /// Its parent is a place in the list of relatives. The root has none.
    std::optional<Descent> descent;
    /// Its upper left point, counted from that of the root.
    Cell origin;
    std::shared_ptr<const Footprint> history;
};

/// In order, and with the diagram itself.
std::vector<Relative> relativesOf(const PostTree& tree, int index);

struct Change {
    int index = 0;
    const Diagram& before;
    const Diagram& after;
    /// As they were before it.
    std::span<const Relative> relatives;
};

/// How many others show a point whose stone has changed. It reads none of them, so it is cheap enough for each click.
int relativesAffected(const Change& change);

/// Marks go only to the diagrams that follow from the changed one.
enum class Carry { Stones, StonesAndMarks };

/// Fails if a move would become illegal in a diagram that follows. Any other such diagram stays, and is named as a
/// loss.
Result<Revision> carried(const Change& change, Carry what, const std::function<Diagram(int)>& diagramAt);

} // namespace boardmark::go
