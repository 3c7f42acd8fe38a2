// Quadrilaterals and local coordinate frames in a picture. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#pragma once

#include <QPointF>
#include <QRectF>

#include <array>

namespace boardmark::pictures {

inline double cross(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// A quadrilateral, clockwise from its upper left corner.
using Corners = std::array<QPointF, 4>;

QRectF boundsOf(const Corners& corners);
/// False too if the corners run anticlockwise.
bool isConvex(const Corners& corners);
/// `corners` must be convex.
bool contains(const Corners& corners, QPointF position);

/// The affine frame of one cell, in pixels: its centre, and the vectors to its right and lower neighbours.
struct CellFrame {
    QPointF center;
    QPointF across{1, 0};
    QPointF down{0, 1};

    QPointF at(QPointF inCells) const { return center + across * inCells.x() + down * inCells.y(); }
    CellFrame movedTo(QPointF position) const { return {position, across, down}; }
    /// From the centre, in cell widths.
    double distanceTo(QPointF position) const;
    /// The mean length of the cell's sides.
    double pitch() const;
};

} // namespace boardmark::pictures
