#include "parsers/pictures/common/raster.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures {
namespace {

double cross(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// Red and blue are weighed together, since neither can spill into the other.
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

QRectF boundsOf(const Corners& corners) {
    const auto [left, right] = std::minmax({corners[0].x(), corners[1].x(), corners[2].x(), corners[3].x()});
    const auto [top, bottom] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y(), corners[3].y()});
    return {QPointF(left, top), QPointF(right, bottom)};
}

bool isConvex(const Corners& corners) {
    for (size_t index = 0; index < corners.size(); ++index) {
        const QPointF next = corners[(index + 1) % 4];
        if (!(cross(next - corners[index], corners[(index + 2) % 4] - next) > 0))
            return false;
    }
    return true;
}

Lattice::Lattice(const Corners& corners, QSize size) : m_size(size) {
    const auto [a, b, c, d] = corners;
    const QPointF skew = a - b + c - d;
    const double g = cross(skew, d - c) / cross(b - c, d - c);
    const double h = cross(b - c, skew) / cross(b - c, d - c);
    const QPointF across = b * (1 + g) - a;
    const QPointF down = d * (1 + h) - a;
    m_terms = {across.x(), down.x(), a.x(), across.y(), down.y(), a.y(), g, h};
}

QPointF Lattice::map(QPointF inCells) const {
    const double u = inCells.x() / m_size.width();
    const double v = inCells.y() / m_size.height();
    const std::array<double, 8>& t = m_terms;
    // Far outside the board a steep view would reach its horizon.
    return QPointF(t[0] * u + t[1] * v + t[2], t[3] * u + t[4] * v + t[5]) / std::max(t[6] * u + t[7] * v + 1, 0.01);
}

void appendSample(std::vector<float>& samples, const Raster& raster, const Lattice& lattice, Cell cell, int side,
                  double extent) {
    // Within one cell the perspective is as good as affine.
    const QPointF center = QPointF(cell) + QPointF(0.5, 0.5);
    const auto stepAlong = [&](QPointF half) {
        return (lattice.map(center + half) - lattice.map(center - half)) * extent / side;
    };
    const QPointF across = stepAlong({0.5, 0});
    const QPointF down = stepAlong({0, 0.5});
    constexpr int maxTaps = 6;
    const double pixelsPerSample = std::max(QLineF({}, across).length(), QLineF({}, down).length());
    const int taps =
        std::clamp(static_cast<int>(std::ceil(std::min(pixelsPerSample, 1.0 * maxTaps) - 0.25)), 1, maxTaps);
    const QPointF origin = lattice.map(center) - (across + down) * (side - 1.0 / taps) / 2;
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
