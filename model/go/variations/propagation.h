#pragma once

// Propagates an edit of one Go diagram to the related diagrams.

#include "model/go/variations/revision.h"
#include "model/go/variations/stone_history.h"
#include "model/text/result.h"
#include "model/tree/post_tree.h"

#include <functional>
#include <span>

namespace boardmark::go {

/// A diagram in the same tree as the edited one.
struct Relative {
    int index = 0;
    /// Here `parent` is an index into the list of relatives. `nullopt` for the root.
    std::optional<ParentLink> parentLink;
    /// Its upper left point, relative to that of the root.
    Cell origin;
    std::shared_ptr<const StoneHistory> history;
};

/// In text order, including the diagram itself.
std::vector<Relative> relativesOf(const PostTree& tree, int index);

struct DiagramEdit {
    int index = 0;
    const Diagram& before;
    const Diagram& after;
    /// The relatives before the edit.
    std::span<const Relative> relatives;
};

/// How many other diagrams show a point whose stone has changed. Parses none of them, so it can run on each click.
int relativesAffected(const DiagramEdit& change);

/// Marks are propagated only to the descendants of the edited diagram.
enum class Propagation { Stones, StonesAndMarks };

/// Fails if a move in a descendant would become illegal. Any other relative with such a move is left unchanged, with a
/// warning.
Result<Revision> propagateChange(const DiagramEdit& change, Propagation what,
                                 const std::function<Diagram(int)>& diagramAt);

} // namespace boardmark::go
