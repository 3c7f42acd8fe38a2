#include "parsers/pictures/chess_board/gray_image.h"

#include <algorithm>

namespace boardmark::pictures::chess_board {

double GrayImage::interpolated(QPointF position) const {
    const double x = std::clamp(position.x() / scale - 0.5, 0.0, pixels.columns() - 1.001);
    const double y = std::clamp(position.y() / scale - 0.5, 0.0, pixels.rows() - 1.001);
    const Cell first(static_cast<int>(x), static_cast<int>(y));
    const auto along = [&](const std::uint8_t* left) { return left[0] + (left[1] - left[0]) * (x - first.x()); };
    const double upper = along(&pixels[first]);
    return upper + (along(&pixels[first + Cell(0, 1)]) - upper) * (y - first.y());
}

std::vector<GrayImage> grayLevelsOf(const Pyramid& pyramid) {
    constexpr int minSide = 44;
    constexpr size_t maxPixels = 5'000'000;
    std::vector<GrayImage> images;
    for (int index = 0; index < pyramid.levelCount(); ++index) {
        const Raster level = pyramid.level(index);
        if (level.pixels.size() <= maxPixels && std::min(level.width, level.height) >= minSide)
            images.push_back({1 << index, grayscale(level)});
    }
    return images;
}

} // namespace boardmark::pictures::chess_board
