// Works out what tiles leave unsaid about their board.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::tiles {

/// The diagram that tiles show. In `points`, only those of grid tiles have `closed` set. The board's edges, the grid
/// under stones and marks, and the first move are worked out.
go::Diagram diagramOf(const Grid<go::Point>& points);

} // namespace boardmark::tiles
