// The pixels of a picture, and resampling of its cells.
#pragma once

#include "model/board/grid.h"
#include "parsers/pictures/common/geometry.h"

#include <cstdint>
#include <span>

namespace boardmark::pictures {

/// Opaque pixels as 0xffRRGGBB, row by row without gaps. It does not own them.
struct Raster {
    std::span<const std::uint32_t> pixels;
    int width = 0;
    int height = 0;
};

/// The luma of each pixel.
Grid<std::uint8_t> grayscale(const Raster& raster);

/// Appends a `side` by `side` image of the `extent` cells around the frame's centre: row by row, as red, green and blue
/// from 0 to 1. It is supersampled where the picture is finer, and the picture's border is replicated.
void appendSample(std::vector<float>& samples, const Raster& raster, const CellFrame& frame, int side, double extent);

} // namespace boardmark::pictures
