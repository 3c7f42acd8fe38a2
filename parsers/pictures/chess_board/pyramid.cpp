#include "parsers/pictures/chess_board/pyramid.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace boardmark::pictures::chess_board {
namespace {

constexpr int leastPlaneSide = 44;
constexpr qint64 mostPlanePixels = 5'000'000;

Plane greyPlane(const Raster& raster, int scale) {
    Plane plane{scale, {raster.width / scale, raster.height / scale}};
    std::vector<std::uint32_t> sums(static_cast<size_t>(plane.tones.columns()) * scale);
    for (int y = 0; y < plane.tones.rows(); ++y) {
        std::fill(sums.begin(), sums.end(), 0);
        for (int line = y * scale; line < (y + 1) * scale; ++line) {
            const std::uint32_t* pixels = &raster.pixels[static_cast<size_t>(line) * raster.width];
            for (size_t x = 0; x < sums.size(); ++x)
                sums[x] += (pixels[x] >> 16 & 255) * 77 + (pixels[x] >> 8 & 255) * 150 + (pixels[x] & 255) * 29;
        }
        const int shift = 8 + 2 * std::countr_zero(static_cast<unsigned>(scale));
        std::uint8_t* tones = &plane.tones[{0, y}];
        for (size_t x = 0; x < sums.size(); x += scale)
            *tones++ = std::accumulate(&sums[x], &sums[x] + scale, 0U) >> shift;
    }
    return plane;
}

Plane halved(const Plane& plane) {
    const int columns = plane.tones.columns() / 2;
    Plane half{plane.scale * 2, {columns, plane.tones.rows() / 2}};
    for (int y = 0; y < half.tones.rows(); ++y) {
        const std::uint8_t* upper = &plane.tones[{0, 2 * y}];
        const std::uint8_t* lower = &plane.tones[{0, 2 * y + 1}];
        std::uint8_t* tones = &half.tones[{0, y}];
        for (int x = 0; x < columns; ++x)
            tones[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4;
    }
    return half;
}

} // namespace

double Plane::toneAt(QPointF place) const {
    const double x = std::clamp(place.x() / scale - 0.5, 0.0, tones.columns() - 1.001);
    const double y = std::clamp(place.y() / scale - 0.5, 0.0, tones.rows() - 1.001);
    const Cell first(static_cast<int>(x), static_cast<int>(y));
    const auto along = [&](const std::uint8_t* left) { return left[0] + (left[1] - left[0]) * (x - first.x()); };
    const double upper = along(&tones[first]);
    return upper + (along(&tones[first + Cell(0, 1)]) - upper) * (y - first.y());
}

std::vector<Plane> pyramidOf(const Raster& raster) {
    int scale = 1;
    while (static_cast<qint64>(raster.width / scale) * (raster.height / scale) > mostPlanePixels)
        scale *= 2;
    std::vector<Plane> planes;
    for (; std::min(raster.width, raster.height) / scale >= leastPlaneSide; scale *= 2)
        planes.push_back(planes.empty() ? greyPlane(raster, scale) : halved(planes.back()));
    return planes;
}

} // namespace boardmark::pictures::chess_board
