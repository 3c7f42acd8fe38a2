// The chess overloads for model/games/diagram.h and model/games/shaping.h.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess {

bool hasCell(const Diagram& diagram, Cell cell);
bool isOccupied(const Diagram& diagram, Cell cell);
bool sameCell(const Diagram& a, const Diagram& b, Cell cell);
bool differsInCellsOnly(Diagram before, const Diagram& after);
QString cellName(const Diagram& diagram, Cell cell);
std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name);

inline bool usesStars(const Diagram& /*diagram*/) {
    return false;
}

Diagram regionOf(const Diagram& diagram, QRect area);
Diagram withRegionCleared(Diagram diagram, QRect area, bool stars);
std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft);

} // namespace boardmark::chess
