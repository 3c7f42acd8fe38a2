#include "parsers/pictures/go_board/grid_fitter.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace boardmark::pictures::go_board {
namespace {

/// How far, in cells, a point may move from where it was sampled before it is classified again.
constexpr double tolerance = 0.13;
/// Growth stops at this many lines if no point has a Go feature.
constexpr int maxEmptyLines = 21;

QRect lineBeyond(QRect area, size_t side) {
    return outermostLine(area, side).translated(go::towards(go::sides[side]));
}

} // namespace

QRect outermostLine(QRect area, size_t side) {
    const Cell step = go::towards(go::sides[side]);
    return {Cell(step.x() > 0 ? area.right() : area.left(), step.y() > 0 ? area.bottom() : area.top()),
            Cell(step.x() < 0 ? area.left() : area.right(), step.y() < 0 ? area.top() : area.bottom())};
}

double FittedGrid::confidence() const {
    double sum = 0;
    for (const PointPrediction& point : points)
        sum += point.onBoard;
    return sum / (points.columns() * points.rows());
}

GridFitter::GridFitter(const Network& network, const Pyramid& pyramid, const CellFrame& origin)
    : m_network(network), m_pyramid(pyramid), m_origin(origin), m_homography(origin) {}

template <typename Measure>
double GridFitter::mean(QRect area, Measure measure) const {
    double sum = 0;
    for (const Cell cell : CellsOf(area))
        sum += std::invoke(measure, at(cell));
    return sum / (area.width() * area.height());
}

void GridFitter::classify(QRect area) {
    std::vector<Cell> cells;
    std::vector<CellFrame> frames;
    for (const Cell cell : CellsOf(area)) {
        const CellFrame frame = m_homography.frameAt(cell);
        const auto known = m_predictions.find({cell.x(), cell.y()});
        if (known == m_predictions.end() || frame.distanceTo(known->second.sampled.center) > tolerance ||
            frame.distanceTo(frame.center + frame.across - known->second.sampled.across) > tolerance / 2 ||
            frame.distanceTo(frame.center + frame.down - known->second.sampled.down) > tolerance / 2) {
            cells.push_back(cell);
            frames.push_back(frame);
        }
    }
    const std::vector<PointPrediction> predictions = classifyPoints(m_network, m_pyramid, frames);
    for (size_t index = 0; index < cells.size(); ++index)
        m_predictions[{cells[index].x(), cells[index].y()}] = predictions[index];
    m_evaluations += cells.size();
}

void GridFitter::fitTo(QRect area) {
    // The origin's position is rough, its size and direction are fairly accurate, and perspective is mild.
    constexpr Homography::Coefficients regularization{0.3, 0.3, 0.01, 0.3, 0.3, 0.01, 60, 60};
    std::vector<Correspondence> points;
    for (const Cell cell : CellsOf(area))
        points.push_back({cell, at(cell).center, at(cell).onBoard});
    m_homography = Homography::fit(points, m_origin, regularization).value_or(m_homography);
}

bool GridFitter::continuesBeyond(QRect area, size_t side) {
    const QRect line = lineBeyond(area, side);
    const QRect grown = area | line;
    if (std::max(grown.width(), grown.height()) > maxBoardSide || !isConvex(cornersOf(grown)) ||
        !m_pyramid.bounds().adjusted(-1, -1, 1, 1).contains(m_homography.map(line.center())))
        return false;
    classify(line);
    // Two edges that face each other belong to two boards.
    const double edges =
        mean(outermostLine(area, side), [&](const PointPrediction& point) { return point.edges[side]; }) +
        mean(line, [&](const PointPrediction& point) { return point.edges[(side + 2) % 4]; });
    return mean(line, &PointPrediction::onBoard) > 0.45 + 0.4 * edges;
}

/// Drops outer lines that were accepted while short, but are not part of the board at their full length.
QRect GridFitter::trimmed(QRect area) const {
    for (QRect before; before != area;) {
        before = area;
        for (size_t side = 0; side < go::sides.size(); ++side) {
            const QRect inner = area & area.translated(-go::towards(go::sides[side]));
            if (!inner.isEmpty() && mean(outermostLine(area, side), &PointPrediction::onBoard) < 0.45)
                area = inner;
        }
    }
    return area;
}

QRect GridFitter::grow() {
    QRect area(0, 0, 1, 1);
    classify(area);
    fitTo(area);
    for (QRect before; before != area;) {
        before = area;
        for (size_t side = 0; side < go::sides.size(); ++side) {
            if (continuesBeyond(area, side)) {
                area |= lineBeyond(area, side);
                fitTo(area);
            }
        }
        const auto hasGoFeature = [](const auto& entry) { return entry.second.hasGoFeature(); };
        if (std::max(area.width(), area.height()) > maxEmptyLines && std::ranges::none_of(m_predictions, hasGoFeature))
            break;
    }
    return trimmed(area);
}

FittedGrid GridFitter::result(QRect area) {
    for (int round = 0; round < 2; ++round) {
        classify(area);
        fitTo(area);
    }
    FittedGrid result{Grid<PointPrediction>(area.width(), area.height()), cornersOf(area)};
    for (const Cell cell : CellsOf(area)) {
        PointPrediction& point = result.points[cell - area.topLeft()] = at(cell);
        // On a curved page some points are off the homography, so they are sampled again where they were predicted.
        if (point.sampled.distanceTo(point.center) > tolerance) {
            const PointPrediction closer =
                classifyPoints(m_network, m_pyramid, std::array{point.sampled.movedTo(point.center)}).front();
            if (closer.onBoard > 0.9F)
                point = closer;
        }
    }
    return result;
}

} // namespace boardmark::pictures::go_board
