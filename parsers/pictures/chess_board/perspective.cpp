#include "parsers/pictures/chess_board/perspective.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {

QPointF Perspective::map(QPointF inSquares) const {
    const auto row = [&](size_t first) { return terms[first] * inSquares.x() + terms[first + 1] * inSquares.y(); };
    return origin + QPointF(row(0) + terms[2], row(3) + terms[5]) / std::max(row(6) + 1, 0.05);
}

double Perspective::pitchAt(QPointF inSquares) const {
    const auto extent = [&](QPointF half) { return QLineF(map(inSquares - half), map(inSquares + half)).length(); };
    return (span({0.5, 0}) + span({0, 0.5})) / 2;
}

std::optional<Perspective> fitPerspective(std::span<const Match> matches) {
    if (matches.size() < 4)
        return std::nullopt;
    Perspective homography{matches.front().inPixels};
    using Equation = std::array<double, 9>;
    std::array<Equation, 8> normal{};
    double spread = 0;
    for (const Match& match : matches) {
        const double u = match.inSquares.x();
        const double v = match.inSquares.y();
        const QPointF p = match.inPixels - homography.origin;
        spread += QPointF::dotProduct(p, p) / static_cast<double>(matches.size());
        for (const Equation& equation : {Equation{u, v, 1, 0, 0, 0, -u * p.x(), -v * p.x(), p.x()},
                                         Equation{0, 0, 0, u, v, 1, -u * p.y(), -v * p.y(), p.y()}}) {
            for (size_t row = 0; row < 8; ++row) {
                for (size_t column = 0; column < 9; ++column)
                    normal[row][column] += match.weight * equation[row] * equation[column];
            }
        }
    }
    const double stiffness = 20 * spread / static_cast<double>(matches.size());
    normal[6][6] += stiffness;
    normal[7][7] += stiffness;
    // The matrix is positive definite, so elimination needs no pivoting.
    for (size_t pivot = 0; pivot < 8; ++pivot) {
        if (!(normal[pivot][pivot] > 1e-9))
            return std::nullopt;
        for (size_t row = 0; row < 8; ++row) {
            const double factor = row == pivot ? 0 : normal[row][pivot] / normal[pivot][pivot];
            for (size_t column = pivot; column < 9; ++column)
                normal[row][column] -= factor * normal[pivot][column];
        }
    }
    for (size_t row = 0; row < 8; ++row)
        homography.terms[row] = normal[row][8] / normal[row][row];
    return homography;
}

} // namespace boardmark::pictures::chess_board
