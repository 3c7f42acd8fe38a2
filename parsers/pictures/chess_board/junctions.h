// Finds the points where two light and two dark squares meet, and joins them into patches of checks.
#pragma once

#include "parsers/pictures/chess_board/gray_image.h"
#include "parsers/pictures/common/homography.h"

namespace boardmark::pictures::chess_board {

struct PartialGrid {
    /// Junctions lie at whole numbers of squares.
    Homography homography;
    /// 1 if the square to the lower right of (0, 0) is light, and otherwise -1.
    int sign = 1;
    size_t junctionCount = 0;
};

/// Those whose squares measure about 6 to 22 of the plane's pixels, the likeliest to be a board first.
std::vector<PartialGrid> findPartialGrids(const GrayImage& image, std::span<const QRectF> skipped);

/// Nothing for fewer than four. The fit stays nearly affine while they are few.
std::optional<Homography> fitToJunctions(std::span<const Correspondence> junctions);

bool liesIn(std::span<const QRectF> areas, QPointF position);

} // namespace boardmark::pictures::chess_board
