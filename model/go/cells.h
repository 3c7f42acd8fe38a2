// The Go overloads for model/games/diagram.h and model/games/shaping.h.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::go {

bool hasCell(const Diagram& diagram, Cell cell);
bool isOccupied(const Diagram& diagram, Cell cell);
bool sameCell(const Diagram& a, const Diagram& b, Cell cell);
bool differsInCellsOnly(Diagram before, const Diagram& after);
QString cellName(const Diagram& diagram, Cell cell);
std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name);

Diagram regionOf(const Diagram& diagram, QRect area);
Diagram withRegionCleared(Diagram diagram, QRect area, bool stars);
std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft);

} // namespace boardmark::go
