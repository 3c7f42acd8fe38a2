// The perspective transform from grid coordinates, in cells, to pixels.
#pragma once

#include "parsers/pictures/common/geometry.h"

#include <optional>
#include <span>

namespace boardmark::pictures {

struct Correspondence {
    QPointF inCells;
    QPointF inPixels;
    double weight = 1;
};

class Homography {
public:
    /// The 3x3 matrix row by row, without its last element, which is 1. The last two give the perspective.
    using Coefficients = std::array<double, 8>;

    /// The affine transform that maps (0, 0) to the centre of `frame`.
    explicit Homography(const CellFrame& frame) : m_frame(frame) {}
    /// Maps the rectangle from (0, 0) to `size` onto `corners`, which must be convex.
    Homography(const Corners& corners, QSize size);

    /// Weighted linear least squares, in the coordinates of `prior`. Each coefficient is pulled towards the identity's
    /// with its weight in `regularization`. Nothing if that leaves the transform undetermined.
    static std::optional<Homography> fit(std::span<const Correspondence> correspondences, const CellFrame& prior,
                                         const Coefficients& regularization);

    QPointF map(QPointF inCells) const;
    Corners mapRect(const QRectF& inCells) const;
    /// The affine approximation of the cell that is centred there.
    CellFrame frameAt(QPointF inCells) const;

private:
    static constexpr Coefficients identity{1, 0, 0, 0, 1, 0, 0, 0};

    Coefficients m_coefficients = identity;
    /// Applied after the matrix.
    CellFrame m_frame;
};

} // namespace boardmark::pictures
