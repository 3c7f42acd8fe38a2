// Samples cells of a picture and runs a network on them.
#pragma once

#include "parsers/pictures/common/network.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::go_board {

/// The outputs for each frame. The network sees the `extent` cells around its centre.
std::vector<Network::Outputs> runOnCells(const Network& network, const Pyramid& pyramid,
                                         std::span<const CellFrame> frames, double extent);

} // namespace boardmark::pictures::go_board
