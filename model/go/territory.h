#pragma once

// Marks an enclosed area and the dead stones in it.

#include "model/go/diagram.h"
#include "model/text/result.h"

namespace boardmark::go {

/// The substitute in a markup without territory marks: squares for Black, circles for White, crosses on dead stones.
Mark substituteMarkFor(Mark territory, Stone on);

/// Marks the territory round `cell` in the final position, with the dead stones in it. A stone at `cell` counts as
/// dead. If the territory is already marked, clears it instead.
Result<Diagram> withTerritory(const Diagram& diagram, Cell cell, bool stars);
/// A sentence that says how many points and dead stones are marked for each colour.
QString territoryCountOf(const Diagram& diagram);

} // namespace boardmark::go
