// The levels of a pyramid in grayscale.
#pragma once

#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::chess_board {

struct GrayImage {
    /// The width of one of its pixels in those of the original.
    int scale = 1;
    Grid<std::uint8_t> pixels;

    /// Bilinear, at a position in the original's pixels. The border is replicated.
    double interpolated(QPointF position) const;
};

/// The finest first, without levels that are very large or too small for a board.
std::vector<GrayImage> grayLevelsOf(const Pyramid& pyramid);

} // namespace boardmark::pictures::chess_board
