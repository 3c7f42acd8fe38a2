#include "parsers/pictures/chess_board/gray_image.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace boardmark::pictures::chess_board {
namespace {

constexpr int leastPlaneSide = 44;
constexpr qint64 mostPlanePixels = 5'000'000;

GrayImage greyPlane(const Raster& raster, int scale) {
    GrayImage image{scale, {raster.width / scale, raster.height / scale}};
    std::vector<std::uint32_t> sums(static_cast<size_t>(image.pixels.columns()) * scale);
    for (int y = 0; y < image.pixels.rows(); ++y) {
        std::fill(sums.begin(), sums.end(), 0);
        for (int line = y * scale; line < (y + 1) * scale; ++line) {
            const std::uint32_t* colors = &raster.pixels[static_cast<size_t>(line) * raster.width];
            for (size_t x = 0; x < sums.size(); ++x)
                sums[x] += (colors[x] >> 16 & 255) * 77 + (colors[x] >> 8 & 255) * 150 + (colors[x] & 255) * 29;
        }
        const int shift = 8 + 2 * std::countr_zero(static_cast<unsigned>(scale));
        std::uint8_t* pixels = &image.pixels[{0, y}];
        for (size_t x = 0; x < sums.size(); x += scale)
            *pixels++ = std::accumulate(&sums[x], &sums[x] + scale, 0U) >> shift;
    }
    return image;
}

GrayImage halved(const GrayImage& image) {
    const int columns = image.pixels.columns() / 2;
    GrayImage half{image.scale * 2, {columns, image.pixels.rows() / 2}};
    for (int y = 0; y < half.pixels.rows(); ++y) {
        const std::uint8_t* upper = &image.pixels[{0, 2 * y}];
        const std::uint8_t* lower = &image.pixels[{0, 2 * y + 1}];
        std::uint8_t* pixels = &half.pixels[{0, y}];
        for (int x = 0; x < columns; ++x)
            pixels[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4;
    }
    return half;
}

} // namespace

double GrayImage::interpolated(QPointF position) const {
    const double x = std::clamp(position.x() / scale - 0.5, 0.0, pixels.columns() - 1.001);
    const double y = std::clamp(position.y() / scale - 0.5, 0.0, pixels.rows() - 1.001);
    const Cell first(static_cast<int>(x), static_cast<int>(y));
    const auto along = [&](const std::uint8_t* left) { return left[0] + (left[1] - left[0]) * (x - first.x()); };
    const double upper = along(&pixels[first]);
    return upper + (along(&pixels[first + Cell(0, 1)]) - upper) * (y - first.y());
}

std::vector<GrayImage> pyramidOf(const Raster& raster) {
    int scale = 1;
    while (static_cast<qint64>(raster.width / scale) * (raster.height / scale) > mostPlanePixels)
        scale *= 2;
    std::vector<GrayImage> images;
    for (; std::min(raster.width, raster.height) / scale >= leastPlaneSide; scale *= 2)
        images.push_back(images.empty() ? greyPlane(raster, scale) : halved(images.back()));
    return images;
}

} // namespace boardmark::pictures::chess_board
