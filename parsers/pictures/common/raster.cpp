#include "parsers/pictures/common/raster.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures {
namespace {

/// `weight` is from 0 to 256. Red and blue share one multiplication, since neither can overflow into the other.
std::uint32_t blend(std::uint32_t a, std::uint32_t b, std::uint32_t weight) {
    const auto mixed = [&](std::uint32_t mask) {
        return ((a & mask) * (256 - weight) + (b & mask) * weight + (mask & 0x808080U)) >> 8 & mask;
    };
    return mixed(0xff00ffU) | mixed(0xff00U);
}

std::uint32_t interpolated(const Raster& raster, QPointF position) {
    const auto x = static_cast<int>(std::clamp(position.x() - 0.5, 0.0, raster.width - 1.0) * 256);
    const auto y = static_cast<int>(std::clamp(position.y() - 0.5, 0.0, raster.height - 1.0) * 256);
    const int right = std::min(x / 256 + 1, raster.width - 1);
    const auto row = [&](int at) { return blend(raster.at(x / 256, at), raster.at(right, at), x % 256); };
    return blend(row(y / 256), row(std::min(y / 256 + 1, raster.height - 1)), y % 256);
}

} // namespace

Grid<std::uint8_t> grayscale(const Raster& raster) {
    Grid<std::uint8_t> gray(raster.width, raster.height);
    std::ranges::transform(raster.pixels.first(gray.end() - gray.begin()), gray.begin(), [](std::uint32_t color) {
        return ((color >> 16 & 255) * 77 + (color >> 8 & 255) * 150 + (color & 255) * 29) >> 8;
    });
    return gray;
}

void appendSample(std::vector<float>& samples, const Raster& raster, const CellFrame& frame, int side, double extent) {
    const QPointF across = frame.across * extent / side;
    const QPointF down = frame.down * extent / side;
    constexpr int maxTaps = 6;
    const double pixelsPerSample = std::max(QLineF({}, across).length(), QLineF({}, down).length());
    const int taps =
        std::clamp(static_cast<int>(std::ceil(std::min(pixelsPerSample, 1.0 * maxTaps) - 0.25)), 1, maxTaps);
    const QPointF origin = frame.center - (across + down) * (side - 1.0 / taps) / 2;
    const float scale = 1.0F / static_cast<float>(255 * taps * taps);
    for (const Cell sample : CellsOf(QRect(0, 0, side, side))) {
        const QPointF first = origin + across * sample.x() + down * sample.y();
        std::uint32_t redAndBlue = 0;
        std::uint32_t green = 0;
        for (const Cell tap : CellsOf(QRect(0, 0, taps, taps))) {
            const std::uint32_t color =
                interpolated(raster, first + (across * tap.x() + down * tap.y()) * (1.0 / taps));
            redAndBlue += color & 0xff00ffU;
            green += color >> 8 & 0xffU;
        }
        for (const std::uint32_t sum : {redAndBlue >> 16, green, redAndBlue & 0xffffU})
            samples.push_back(static_cast<float>(sum) * scale);
    }
}

} // namespace boardmark::pictures
