// Finds the Go boards in a picture, by growing grids from seeds.
#pragma once

#include "parsers/pictures/go_board/grid_fitter.h"

namespace boardmark::pictures::go_board {

std::vector<FittedGrid> findBoards(const Network& network, const Pyramid& pyramid);

} // namespace boardmark::pictures::go_board
