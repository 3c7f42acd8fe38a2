// Infers the properties of a board that its tiles do not state.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::tiles {

/// The diagram that tiles show. In `points`, only empty grid tiles have `closed` set. This infers the board's edges,
/// the grid under stones and marks, and the first move.
go::Diagram diagramOf(const Grid<go::Point>& points);

} // namespace boardmark::tiles
