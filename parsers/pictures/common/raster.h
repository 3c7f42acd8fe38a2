// The pixels of a picture, the place of a board in it, and square samples of its cells.
#pragma once

#include "model/grid.h"

#include <QPointF>
#include <QRectF>

#include <array>
#include <cstdint>
#include <span>

namespace boardmark::pictures {

/// Opaque pixels as 0xffRRGGBB, row by row without gaps. It refers to them, and must not outlive them.
struct Raster {
    std::span<const std::uint32_t> pixels;
    int width = 0;
    int height = 0;

    std::uint32_t at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
};

/// Clockwise from the upper left. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
using Corners = std::array<QPointF, 4>;

QRectF boundsOf(const Corners& corners);
/// Whether they go clockwise round a convex shape.
bool isConvex(const Corners& corners);

/// A grid of cells seen in perspective. A Go point is the middle of its cell.
class Lattice {
public:
    /// `corners` are the outer ones of the cells, and must be convex.
    Lattice(const Corners& corners, QSize size);

    QSize size() const { return m_size; }
    /// From cells, counted from the upper left corner, to pixels.
    QPointF map(QPointF inCells) const;

private:
    std::array<double, 8> m_terms{};
    QSize m_size;
};

/// Appends `side` by `side` samples of a cell, row by row, each as red, green and blue from 0 to 1. They cover `reach`
/// cells round its middle, are averaged where the picture is finer, and repeat its border beyond it.
void appendSample(std::vector<float>& samples, const Raster& raster, const Lattice& lattice, Cell cell, int side,
                  double extent);

} // namespace boardmark::pictures
