// Finds X-junctions, where two light and two dark squares meet, and joins them into partial grids.
#pragma once

#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::chess_board {

/// One level of a pyramid in grayscale.
struct GrayImage {
    /// The width of one of its pixels in those of the original.
    int scale = 1;
    Grid<std::uint8_t> pixels;

    /// Bilinear, at a position in the original's pixels. The border is replicated.
    double interpolated(QPointF position) const;
};

/// The finest first, without levels that are very large or too small for a board.
std::vector<GrayImage> grayLevelsOf(const Pyramid& pyramid);

struct PartialGrid {
    /// The junctions have integer grid coordinates.
    Homography homography;
    /// 1 if the square to the lower right of (0, 0) is light, and otherwise -1.
    int sign = 1;
    size_t junctionCount = 0;
};

/// The grids whose squares are about 6 to 22 pixels wide in this level, the likeliest to be a board first. None starts
/// inside a `skipped` area.
std::vector<PartialGrid> findPartialGrids(const GrayImage& image, std::span<const QRectF> skipped);

/// Nothing for fewer than four. The fit stays nearly affine while they are few.
std::optional<Homography> fitToJunctions(std::span<const Correspondence> junctions);

bool liesIn(std::span<const QRectF> areas, QPointF position);

} // namespace boardmark::pictures::chess_board
