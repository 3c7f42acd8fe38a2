#include "parsers/pictures/go_board/survey.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace boardmark::pictures::go_board {
namespace {

/// How far, in cells, a point may lie from where it was examined before it is read again.
constexpr double tolerance = 0.13;
/// A grid with more lines and nothing on them is not worth following.
constexpr int mostBareLines = 21;

QRect lineBeyond(QRect area, size_t side) {
    return outermostLine(area, side).translated(go::towards(go::sides[side]));
}

} // namespace

QRect outermostLine(QRect area, size_t side) {
    const Cell step = go::towards(go::sides[side]);
    return {Cell(step.x() > 0 ? area.right() : area.left(), step.y() > 0 ? area.bottom() : area.top()),
            Cell(step.x() < 0 ? area.left() : area.right(), step.y() < 0 ? area.top() : area.bottom())};
}

double Board::certainty() const {
    double sum = 0;
    for (const PointReading& point : points)
        sum += point.onBoard;
    return sum / (points.columns() * points.rows());
}

Survey::Survey(const Network& network, const Pyramid& picture, const Spot& origin)
    : m_network(network), m_picture(picture), m_origin(origin), m_projection(origin) {}

template <typename Measure>
double Survey::mean(QRect area, Measure measure) const {
    double sum = 0;
    for (const Cell cell : CellsOf(area))
        sum += std::invoke(measure, at(cell));
    return sum / (area.width() * area.height());
}

void Survey::read(QRect area) {
    std::vector<Cell> cells;
    std::vector<Spot> spots;
    for (const Cell cell : CellsOf(area)) {
        const Spot spot = m_projection.spotAt(cell);
        const auto known = m_readings.find({cell.x(), cell.y()});
        if (known == m_readings.end() || spot.distanceTo(known->second.examined.middle) > tolerance ||
            spot.distanceTo(spot.middle + spot.across - known->second.examined.across) > tolerance / 2 ||
            spot.distanceTo(spot.middle + spot.down - known->second.examined.down) > tolerance / 2) {
            cells.push_back(cell);
            spots.push_back(spot);
        }
    }
    const std::vector<PointReading> readings = readPoints(m_network, m_picture, spots);
    for (size_t index = 0; index < cells.size(); ++index)
        m_readings[{cells[index].x(), cells[index].y()}] = readings[index];
    m_effort += cells.size();
}

void Survey::fitTo(QRect area) {
    std::vector<Landmark> landmarks;
    for (const Cell cell : CellsOf(area))
        landmarks.push_back({cell, at(cell).middle, at(cell).onBoard});
    m_projection = Projection(m_origin, landmarks);
}

bool Survey::continuesBeyond(QRect area, size_t side) {
    const QRect line = lineBeyond(area, side);
    const QRect grown = area | line;
    if (std::max(grown.width(), grown.height()) > maxBoardSide || !isConvex(m_projection.cornersOf(grown)) ||
        !m_picture.bounds().adjusted(-1, -1, 1, 1).contains(m_projection.map(line.center())))
        return false;
    read(line);
    // Two edges that face each other belong to two boards.
    const double edges = mean(outermostLine(area, side), [&](const PointReading& point) { return point.edges[side]; }) +
                         mean(line, [&](const PointReading& point) { return point.edges[(side + 2) % 4]; });
    return mean(line, &PointReading::onBoard) > 0.45 + 0.4 * edges;
}

/// A line that was taken in while it was short may have turned out to be none.
QRect Survey::trimmed(QRect area) const {
    for (QRect before; before != area;) {
        before = area;
        for (size_t side = 0; side < go::sides.size(); ++side) {
            const QRect inner = area & area.translated(-go::towards(go::sides[side]));
            if (!inner.isEmpty() && mean(outermostLine(area, side), &PointReading::onBoard) < 0.45)
                area = inner;
        }
    }
    return area;
}

QRect Survey::explore() {
    QRect area(0, 0, 1, 1);
    read(area);
    fitTo(area);
    for (QRect before; before != area;) {
        before = area;
        for (size_t side = 0; side < go::sides.size(); ++side) {
            if (continuesBeyond(area, side)) {
                area |= lineBeyond(area, side);
                fitTo(area);
            }
        }
        const auto showsGo = [](const auto& entry) { return entry.second.showsGo(); };
        if (std::max(area.width(), area.height()) > mostBareLines && std::ranges::none_of(m_readings, showsGo))
            break;
    }
    return trimmed(area);
}

Board Survey::board(QRect area) {
    for (int round = 0; round < 2; ++round) {
        read(area);
        fitTo(area);
    }
    Board board{Grid<PointReading>(area.width(), area.height()), m_projection.cornersOf(area)};
    for (const Cell cell : CellsOf(area)) {
        PointReading& point = board.points[cell - area.topLeft()] = at(cell);
        // A curved page leaves the grid in places.
        if (point.examined.distanceTo(point.middle) > tolerance) {
            const PointReading closer =
                readPoints(m_network, m_picture, std::array{point.examined.movedTo(point.middle)}).front();
            if (closer.onBoard > 0.9F)
                point = closer;
        }
    }
    return board;
}

} // namespace boardmark::pictures::go_board
