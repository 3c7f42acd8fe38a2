#include "parsers/pictures/common/homography.h"

#include <algorithm>

namespace boardmark::pictures {
namespace {

constexpr size_t unknowns = std::tuple_size_v<Homography::Coefficients>;

/// The factor of each unknown, then the right-hand side.
using Equation = std::array<double, unknowns + 1>;

/// Gauss-Jordan elimination. Normal equations are positive semidefinite, so they need no pivoting.
std::optional<Homography::Coefficients> solve(std::array<Equation, unknowns> normal) {
    for (size_t pivot = 0; pivot < unknowns; ++pivot) {
        if (!(normal[pivot][pivot] > 1e-9))
            return std::nullopt;
        for (size_t row = 0; row < unknowns; ++row) {
            const double factor = row == pivot ? 0 : normal[row][pivot] / normal[pivot][pivot];
            for (size_t column = pivot; column <= unknowns; ++column)
                normal[row][column] -= factor * normal[pivot][column];
        }
    }
    Homography::Coefficients solution{};
    for (size_t row = 0; row < unknowns; ++row)
        solution[row] = normal[row][unknowns] / normal[row][row];
    return solution;
}

} // namespace

Homography::Homography(const Corners& corners, QSize size) {
    const auto [a, b, c, d] = corners;
    const QPointF skew = a - b + c - d;
    const double g = cross(skew, d - c) / cross(b - c, d - c);
    const double h = cross(b - c, skew) / cross(b - c, d - c);
    const QPointF across = (b * (1 + g) - a) / size.width();
    const QPointF down = (d * (1 + h) - a) / size.height();
    m_coefficients = {across.x(), down.x(), a.x(), across.y(), down.y(), a.y(), g / size.width(), h / size.height()};
}

std::optional<Homography> Homography::fit(std::span<const Correspondence> correspondences, const CellFrame& prior,
                                          const Coefficients& regularization) {
    std::array<Equation, unknowns> normal{};
    for (size_t row = 0; row < unknowns; ++row) {
        normal[row][row] = regularization[row];
        normal[row][unknowns] = regularization[row] * identity[row];
    }
    for (const auto& [inCells, inPixels, weight] : correspondences) {
        const double u = inCells.x();
        const double v = inCells.y();
        const double x = cross(inPixels - prior.center, prior.down) / cross(prior.across, prior.down);
        const double y = cross(prior.across, inPixels - prior.center) / cross(prior.across, prior.down);
        for (const Equation& equation :
             {Equation{u, v, 1, 0, 0, 0, -u * x, -v * x, x}, Equation{0, 0, 0, u, v, 1, -u * y, -v * y, y}}) {
            for (size_t row = 0; row < unknowns; ++row) {
                for (size_t column = 0; column <= unknowns; ++column)
                    normal[row][column] += weight * equation[row] * equation[column];
            }
        }
    }
    const std::optional<Coefficients> solution = solve(normal);
    if (!solution)
        return std::nullopt;
    Homography homography(prior);
    homography.m_coefficients = *solution;
    return homography;
}

QPointF Homography::map(QPointF inCells) const {
    const Coefficients& h = m_coefficients;
    const auto row = [&](size_t first) { return h[first] * inCells.x() + h[first + 1] * inCells.y(); };
    // The limit keeps points at or beyond the horizon finite.
    return m_frame.at(QPointF(row(0) + h[2], row(3) + h[5]) / std::max(row(6) + 1, 0.01));
}

Corners Homography::mapRect(const QRectF& inCells) const {
    return {map(inCells.topLeft()), map(inCells.topRight()), map(inCells.bottomRight()), map(inCells.bottomLeft())};
}

CellFrame Homography::frameAt(QPointF inCells) const {
    const auto step = [&](QPointF half) { return map(inCells + half) - map(inCells - half); };
    return {map(inCells), step({0.5, 0}), step({0, 0.5})};
}

} // namespace boardmark::pictures
