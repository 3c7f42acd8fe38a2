// Copies, clears, pastes and moves a rectangle of cells.
#pragma once

#include "model/games/diagram.h"
#include "model/text/result.h"

namespace boardmark {

/// A rectangle of cells as a diagram of its own.
Diagram regionOf(const Diagram& diagram, QRect area);

/// With `stars`, Go star points reappear where stones are removed.
Diagram withRegionCleared(const Diagram& diagram, QRect area, bool stars);

/// Copies the occupied cells of `region`, which must be of the same game. Fails if any would be off the board.
Result<Diagram> withRegionPasted(const Diagram& diagram, const Diagram& region, Cell topLeft);

Result<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars);

} // namespace boardmark
