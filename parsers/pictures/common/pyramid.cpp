#include "parsers/pictures/common/pyramid.h"

#include <algorithm>

namespace boardmark::pictures {
namespace {

std::vector<std::uint32_t> halved(const Raster& raster) {
    const int width = raster.width / 2;
    std::vector<std::uint32_t> half(static_cast<size_t>(width) * (raster.height / 2));
    auto pixel = half.begin();
    for (int y = 0; y + 1 < raster.height; y += 2) {
        const std::uint32_t* upper = &raster.pixels[static_cast<size_t>(y) * raster.width];
        const std::uint32_t* lower = upper + raster.width;
        for (int x = 0; x < 2 * width; x += 2) {
            const auto mean = [&](std::uint32_t mask) {
                return ((upper[x] & mask) + (upper[x + 1] & mask) + (lower[x] & mask) + (lower[x + 1] & mask)) / 4 &
                       mask;
            };
            *pixel++ = 0xff000000U | mean(0xff00ffU) | mean(0xff00U);
        }
    }
    return half;
}

} // namespace

Pyramid::Pyramid(const Raster& raster) : m_original(raster) {
    constexpr int minSide = 24;
    for (Raster last = raster; std::min(last.width, last.height) >= 2 * minSide; last = level(levelCount() - 1))
        m_reduced.push_back(halved(last));
}

Raster Pyramid::level(int levelIndex) const {
    return levelIndex == 0
               ? m_original
               : Raster{m_reduced[levelIndex - 1], m_original.width >> levelIndex, m_original.height >> levelIndex};
}

} // namespace boardmark::pictures
