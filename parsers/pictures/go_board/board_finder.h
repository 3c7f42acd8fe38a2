// Finds the Go boards in a picture by growing grids from seeds, or within corners that are roughly known.
#pragma once

#include "parsers/pictures/go_board/grid_fitter.h"

namespace boardmark::pictures::go_board {

std::vector<FittedGrid> findBoards(const Network& network, const Pyramid& pyramid);

/// The corners lie up to a cell outside the outermost lines.
std::optional<FittedGrid> fitGridWithin(const Network& network, const Pyramid& pyramid, const Corners& corners);

} // namespace boardmark::pictures::go_board
