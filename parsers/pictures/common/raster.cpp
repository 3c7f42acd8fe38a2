#include "parsers/pictures/common/raster.h"

#include <QLineF>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures {
namespace {

/// Blue, red and green in lanes of 16 bits, so that one multiplication scales all three without overflow.
using Channels = std::uint64_t;
constexpr Channels lowBytes = 0xff00ff00ffU;

Channels channelsOf(std::uint32_t color) {
    return (color | Channels{color} << 24) & lowBytes;
}

/// `weight` is from 0 to 256.
Channels blend(Channels a, Channels b, std::uint32_t weight) {
    return (a * (256 - weight) + b * weight + 0x8000800080U) >> 8 & lowBytes;
}

/// The position in 256ths of a pixel from the centre of the first pixel, up to that of the `last`.
std::uint32_t fixedPoint(double position, std::uint32_t last) {
    return static_cast<std::uint32_t>(std::min(std::max(position - 0.5, 0.0), static_cast<double>(last)) * 256);
}

[[gnu::always_inline]] inline Channels interpolated(const Raster& raster, QPointF position) {
    const auto width = static_cast<std::uint32_t>(raster.width);
    const auto height = static_cast<std::uint32_t>(raster.height);
    const std::uint32_t x = fixedPoint(position.x(), width - 1);
    const std::uint32_t y = fixedPoint(position.y(), height - 1);
    const size_t above = size_t{y / 256} * width + x / 256;
    const size_t below = above + (y / 256 + 1 < height ? width : 0);
    const size_t right = x / 256 + 1 < width ? 1 : 0;
    const std::span<const std::uint32_t> pixels = raster.pixels;
    return blend(blend(channelsOf(pixels[above]), channelsOf(pixels[above + right]), x % 256),
                 blend(channelsOf(pixels[below]), channelsOf(pixels[below + right]), x % 256), y % 256);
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
    QVarLengthArray<QPointF, static_cast<qsizetype>(maxTaps) * maxTaps> offsets;
    for (const Cell tap : CellsOf(QRect(0, 0, taps, taps)))
        offsets.append((across * tap.x() + down * tap.y()) * (1.0 / taps));
    size_t at = samples.size();
    samples.resize(at + static_cast<size_t>(3) * side * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QPointF first = origin + across * x + down * y;
            Channels sum = 0;
            for (const QPointF offset : offsets)
                sum += interpolated(raster, first + offset);
            for (const int shift : {16, 32, 0})
                samples[at++] = static_cast<float>(static_cast<std::uint16_t>(sum >> shift)) * scale;
        }
    }
}

} // namespace boardmark::pictures
