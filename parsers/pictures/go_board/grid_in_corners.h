// Fits a grid to a board whose corners are roughly known.
#pragma once

#include "parsers/pictures/go_board/grid_fitter.h"

namespace boardmark::pictures::go_board {

/// The corners lie up to a cell outside the outermost lines.
std::optional<FittedGrid> fitGridWithin(const Network& network, const Pyramid& pyramid, const Corners& corners);

} // namespace boardmark::pictures::go_board
