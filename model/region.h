#pragma once

#include "model/diagram.h"

namespace boardmark {

/// A rectangle of cells as a diagram of its own.
Diagram regionOf(const Diagram& diagram, QRect area);

/// `stars` says whether Go star points come back from under the stones.
Diagram withRegionCleared(Diagram diagram, QRect area, bool stars);

/// Lays the occupied cells of `region`, which is of the same game, over the diagram. Nothing if some would fall off.
std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft);

std::optional<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars);

} // namespace boardmark
