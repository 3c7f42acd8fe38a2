// Copies, clears, pastes and moves a rectangle of cells.
#pragma once

#include "model/games/diagram.h"
#include "model/text/result.h"

namespace boardmark {

/// A rectangle of cells as a diagram of its own.
Diagram regionOf(const Diagram& diagram, QRect area);

/// `stars` says whether Go star points come back from under the stones.
Diagram withRegionCleared(const Diagram& diagram, QRect area, bool stars);

/// Lays the occupied cells of `region`, which is of the same game, over the diagram. Fails if some would fall off.
Result<Diagram> withRegionPasted(const Diagram& diagram, const Diagram& region, Cell topLeft);

Result<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars);

} // namespace boardmark
