#include "parsers/pictures/common/raster.h"

#include <QLineF>
#include <QVarLengthArray>

#include <algorithm>
#include <bit>
#include <cmath>

namespace boardmark::pictures {
namespace {

/// Four neighbouring samples are computed at once.
constexpr int lanes = 4;
using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;

/// Red and blue share the halves of a lane, so that one multiplication scales both.
struct Colors {
    Ints redAndBlue{};
    Ints green{};
};

[[gnu::always_inline]] inline Colors colorsAt(const Raster& raster, Ints offsets) {
    const auto pixel = [&](int lane) { return static_cast<std::int32_t>(raster.pixels[offsets[lane]]); };
    const Ints colors{pixel(0), pixel(1), pixel(2), pixel(3)};
    return {colors & 0xff00ff, colors >> 8 & 0xff};
}

/// `weights` are from 0 to 255, of 256.
Colors blend(const Colors& a, const Colors& b, Ints weights) {
    const auto both = std::bit_cast<Halves>(weights | weights << 16);
    const auto mixed = [&](Ints first, Ints second) {
        return std::bit_cast<Ints>(
            (std::bit_cast<Halves>(first) * (256 - both) + std::bit_cast<Halves>(second) * both + 128) >> 8);
    };
    return {mixed(a.redAndBlue, b.redAndBlue), mixed(a.green, b.green)};
}

/// In 256ths of a pixel from the centre of the first pixel, up to that of the last.
Ints fixedPoint(Floats positions, int size) {
    const Floats last = Floats{} + static_cast<float>(size - 1);
    positions = positions > 0.5F ? positions - 0.5F : Floats{};
    return __builtin_convertvector((positions < last ? positions : last) * 256, Ints);
}

[[gnu::always_inline]] inline Colors interpolated(const Raster& raster, Floats across, Floats down) {
    const Ints x = fixedPoint(across, raster.width);
    const Ints y = fixedPoint(down, raster.height);
    const Ints above = (y >> 8) * raster.width + (x >> 8);
    const Ints below = (y >> 8) < raster.height - 1 ? above + raster.width : above;
    const Ints right = ((x >> 8) < raster.width - 1) & 1;
    return blend(blend(colorsAt(raster, above), colorsAt(raster, above + right), x & 255),
                 blend(colorsAt(raster, below), colorsAt(raster, below + right), x & 255), y & 255);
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
    const Floats stepsX = Floats{0, 1, 2, 3} * static_cast<float>(across.x());
    const Floats stepsY = Floats{0, 1, 2, 3} * static_cast<float>(across.y());
    const size_t count = static_cast<size_t>(3) * side * side;
    samples.resize(samples.size() + count);
    auto next = std::span(samples).last(count).begin();
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; x += lanes) {
            Colors sum;
            for (const QPointF offset : offsets) {
                const QPointF tap = origin + across * x + down * y + offset;
                const Colors colors =
                    interpolated(raster, stepsX + static_cast<float>(tap.x()), stepsY + static_cast<float>(tap.y()));
                sum = {sum.redAndBlue + colors.redAndBlue, sum.green + colors.green};
            }
            const Floats red = __builtin_convertvector(sum.redAndBlue >> 16, Floats) * scale;
            const Floats green = __builtin_convertvector(sum.green, Floats) * scale;
            const Floats blue = __builtin_convertvector(sum.redAndBlue & 0xffff, Floats) * scale;
            for (int lane = 0; lane < std::min(lanes, side - x); ++lane) {
                *next++ = red[lane];
                *next++ = green[lane];
                *next++ = blue[lane];
            }
        }
    }
}

} // namespace boardmark::pictures
