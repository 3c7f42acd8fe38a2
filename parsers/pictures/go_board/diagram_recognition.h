// Turns a fitted grid into a diagram, with its edges, numbers, marks and letters.
#pragma once

#include "parsers/pictures/common/detection.h"
#include "parsers/pictures/go_board/grid_fitter.h"

namespace boardmark::pictures::go_board {

Detection recognizeDiagram(const Network& symbolNetwork, const Pyramid& pyramid, const FittedGrid& board);

} // namespace boardmark::pictures::go_board
