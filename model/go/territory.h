#pragma once

// Marks an enclosed area and the dead stones in it.

#include "model/go/diagram.h"
#include "model/text/result.h"

namespace boardmark::go {

/// For a markup without marks for territory: squares for Black's, circles for White's, and crosses on dead stones.
Mark standInFor(Mark territory, Stone on);

/// Marks the area round a point as it is after all moves, with the dead stones in it. A stone at `cell` counts as dead.
/// An area that is marked so already is cleared.
Result<Diagram> withTerritory(const Diagram& diagram, Cell cell, bool stars);

} // namespace boardmark::go
