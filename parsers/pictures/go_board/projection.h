// The perspective in which a picture shows an endless grid, fitted to the points seen so far.
#pragma once

#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// Whether the place is inside corners that are convex.
bool contains(const Corners& corners, QPointF position);

/// A point of the grid and where it was seen.
struct Landmark {
    Cell cell;
    QPointF position;
    double weight = 1;
};

class Projection {
public:
    /// Without landmarks it is the even grid whose point (0, 0) is `guess`. The more there are, the less that counts.
    explicit Projection(const CellFrame& guess, std::span<const Landmark> landmarks = {});

    QPointF map(QPointF point) const;
    CellFrame frameAt(Cell cell) const;
    /// Half a cell outside its outermost points.
    Corners cornersOf(QRect area) const;

private:
    CellFrame m_guess;
    /// A homography from the grid to that of the guess.
    std::array<double, 8> m_terms{};
};

} // namespace boardmark::pictures::go_board
