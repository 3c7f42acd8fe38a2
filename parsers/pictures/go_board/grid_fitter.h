// Grows a grid from one point, alternately classifying its points and fitting a homography to them.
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

    /// The mean of `onBoard`.
    double confidence() const;
};

/// It must not outlive the network or the pyramid.
class GridFitter {
public:
    /// `origin` is roughly a point of the board, and gets the grid coordinates (0, 0).
    GridFitter(const Network& network, const Pyramid& pyramid, const CellFrame& origin);

    /// Adds line after line for as long as the network sees a board, and returns the area covered.
    QRect grow();
    FittedGrid result(QRect area);
    const Homography& homography() const { return m_homography; }
    /// How many samples the network has classified.
    size_t evaluations() const { return m_evaluations; }

private:
    /// Classifies the points that are new, or whose frames have changed by more than the tolerance.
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
