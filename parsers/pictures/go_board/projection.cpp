#include "parsers/pictures/go_board/projection.h"

#include <algorithm>

namespace boardmark::pictures::go_board {
namespace {

constexpr size_t termCount = 8;
using Terms = std::array<double, termCount>;

class LeastSquares {
public:
    void add(const Terms& factors, double result, double weight) {
        for (size_t row = 0; row < termCount; ++row) {
            for (size_t column = 0; column < termCount; ++column)
                m_matrix[row][column] += weight * factors[row] * factors[column];
            m_results[row] += weight * factors[row] * result;
        }
    }

    /// Every term must have had an equation of its own, so that no pivot is zero.
    Terms solve() {
        for (size_t pivot = 0; pivot < termCount; ++pivot) {
            for (size_t row = 0; row < termCount; ++row) {
                const double factor = row == pivot ? 0 : m_matrix[row][pivot] / m_matrix[pivot][pivot];
                for (size_t column = pivot; column < termCount; ++column)
                    m_matrix[row][column] -= factor * m_matrix[pivot][column];
                m_results[row] -= factor * m_results[pivot];
            }
        }
        Terms terms{};
        for (size_t row = 0; row < termCount; ++row)
            terms[row] = m_results[row] / m_matrix[row][row];
        return terms;
    }

private:
    std::array<Terms, termCount> m_matrix{};
    Terms m_results{};
};

} // namespace

bool contains(const Corners& corners, QPointF position) {
    for (size_t index = 0; index < corners.size(); ++index) {
        const QPointF side = corners[(index + 1) % 4] - corners[index];
        const QPointF way = position - corners[index];
        if (side.x() * way.y() < side.y() * way.x())
            return false;
    }
    return true;
}

Projection::Projection(const CellFrame& guess, std::span<const Landmark> landmarks) : m_guess(guess) {
    constexpr Terms identity{1, 0, 0, 0, 1, 0, 0, 0};
    // The place of a guess is rough, its size and direction are fair, and perspective is mild.
    constexpr Terms trust{0.3, 0.3, 0.01, 0.3, 0.3, 0.01, 60, 60};
    LeastSquares equations;
    for (size_t term = 0; term < termCount; ++term) {
        Terms alone{};
        alone[term] = 1;
        equations.add(alone, identity[term], trust[term]);
    }
    const auto cross = [](QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); };
    for (const Landmark& landmark : landmarks) {
        const double u = landmark.cell.x();
        const double v = landmark.cell.y();
        const double x = cross(landmark.position - guess.center, guess.down) / cross(guess.across, guess.down);
        const double y = cross(guess.across, landmark.position - guess.center) / cross(guess.across, guess.down);
        equations.add({u, v, 1, 0, 0, 0, -u * x, -v * x}, x, landmark.weight);
        equations.add({0, 0, 0, u, v, 1, -u * y, -v * y}, y, landmark.weight);
    }
    m_terms = equations.solve();
}

QPointF Projection::map(QPointF point) const {
    const Terms& t = m_terms;
    const double u = point.x();
    const double v = point.y();
    const double depth = std::max(t[6] * u + t[7] * v + 1, 0.1);
    return m_guess.at(QPointF(t[0] * u + t[1] * v + t[2], t[3] * u + t[4] * v + t[5]) / depth);
}

CellFrame Projection::frameAt(Cell cell) const {
    const auto step = [&](QPointF half) { return map(cell + half) - map(cell - half); };
    return {map(cell), step({0.5, 0}), step({0, 0.5})};
}

Corners Projection::cornersOf(QRect area) const {
    const QRectF outer = QRectF(area).translated(-0.5, -0.5);
    return {map(outer.topLeft()), map(outer.topRight()), map(outer.bottomRight()), map(outer.bottomLeft())};
}

} // namespace boardmark::pictures::go_board
