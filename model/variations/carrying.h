#pragma once

// Makes a change to one Go diagram in the related diagrams as well.

#include "model/result.h"
#include "model/variations/relations.h"
#include "model/variations/revision.h"

#include <functional>
#include <span>

namespace boardmark::go {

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
