// Reads the points of one board, and fits its grid ever better to them.
#pragma once

#include "parsers/pictures/go_board/point_reading.h"
#include "parsers/pictures/go_board/projection.h"

#include <map>

namespace boardmark::pictures::go_board {

/// `side` is an index into `go::sides`.
QRect outermostLine(QRect area, size_t side);

struct Board {
    Grid<PointReading> points;
    Corners corners;

    /// The mean probability that its points are points.
    double certainty() const;
};

/// It refers to the network and the picture, and must not outlive them.
class Survey {
public:
    /// `origin` is roughly a point of the board, which gets the name (0, 0).
    Survey(const Network& network, const Pyramid& picture, const Spot& origin);

    /// Spreads from the origin for as long as there are lines or stones, and returns how far it came.
    QRect explore();
    Board board(QRect area);
    const Projection& projection() const { return m_projection; }
    /// How often a place has been shown to the network.
    size_t effort() const { return m_effort; }

private:
    /// Reads the points that are new, or that the grid has moved away from.
    void read(QRect area);
    void fitTo(QRect area);
    bool continuesBeyond(QRect area, size_t side);
    QRect trimmed(QRect area) const;
    const PointReading& at(Cell cell) const { return m_readings.at({cell.x(), cell.y()}); }
    template <typename Measure>
    double mean(QRect area, Measure measure) const;

    const Network& m_network;
    const Pyramid& m_picture;
    Spot m_origin;
    Projection m_projection;
    std::map<std::pair<int, int>, PointReading> m_readings;
    size_t m_effort = 0;
};

} // namespace boardmark::pictures::go_board
