// A picture in grey, at ever halved sizes.
#pragma once

#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures::chess_board {

struct GrayImage {
    /// The picture's pixels along one of its own.
    int scale = 1;
    Grid<std::uint8_t> pixels;

    /// Interpolated at a place in the picture's pixels. The border repeats beyond it.
    double interpolated(QPointF position) const;
};

/// The finest comes first. There is none if the picture is too small for a board.
std::vector<GrayImage> pyramidOf(const Raster& raster);

} // namespace boardmark::pictures::chess_board
