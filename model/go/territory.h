#pragma once

// Marks an enclosed area and the dead stones in it.

#include "model/go/diagram.h"
#include "model/result.h"

namespace boardmark::go {

/// Marks the area round a point as it is after all moves: Black's with squares, White's with circles, and dead stones
/// with crosses. A stone at `cell` counts as dead. An area that is marked so already is cleared.
Result<Diagram> withTerritory(const Diagram& diagram, Cell cell, bool stars);

} // namespace boardmark::go
