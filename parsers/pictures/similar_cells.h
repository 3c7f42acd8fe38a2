// Finds the cells of a detected board that look like a given one.
#pragma once

#include "parsers/pictures/common/detection.h"

namespace boardmark::pictures {

/// The other cells that were read as the same content and have nearly the same pixels, on a light or a dark square.
std::vector<Cell> similarCells(const Detection& detection, Cell cell, const Raster& raster);

} // namespace boardmark::pictures
