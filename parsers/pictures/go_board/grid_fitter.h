// Reads the points of one board, and fits its grid ever better to them.
#pragma once

#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/go_board/point_classifier.h"

#include <map>

namespace boardmark::pictures::go_board {

/// `side` is an index into `go::sides`.
QRect outermostLine(QRect area, size_t side);

struct FittedGrid {
    Grid<PointPrediction> points;
    Corners corners;

    /// The mean probability that its points are points.
    double confidence() const;
};

/// It refers to the network and the picture, and must not outlive them.
class GridFitter {
public:
    /// `origin` is roughly a point of the board, which gets the name (0, 0).
    GridFitter(const Network& network, const Pyramid& pyramid, const CellFrame& origin);

    /// Spreads from the origin for as long as there are lines or stones, and returns how far it came.
    QRect grow();
    FittedGrid result(QRect area);
    const Homography& homography() const { return m_homography; }
    /// How often a place has been shown to the network.
    size_t evaluations() const { return m_evaluations; }

private:
    /// Reads the points that are new, or that the grid has moved away from.
    void classify(QRect area);
    void fitTo(QRect area);
    bool continuesBeyond(QRect area, size_t side);
    QRect trimmed(QRect area) const;
    /// Half a cell outside its outermost points.
    Corners cornersOf(QRect area) const { return m_homography.mapRect(QRectF(area).translated(-0.5, -0.5)); }
    const PointPrediction& at(Cell cell) const { return m_predictions.at({cell.x(), cell.y()}); }
    template <typename Measure>
    double mean(QRect area, Measure measure) const;

    const Network& m_network;
    const Pyramid& m_pyramid;
    CellFrame m_origin;
    Homography m_homography;
    std::map<std::pair<int, int>, PointPrediction> m_predictions;
    size_t m_evaluations = 0;
};

} // namespace boardmark::pictures::go_board
