// Shows single cells of a picture to a network.
#pragma once

#include "parsers/pictures/common/network.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::go_board {

/// A cell in the picture: its middle, and the steps to its neighbours.
struct Spot {
    QPointF middle;
    QPointF across;
    QPointF down;

    QPointF at(QPointF inCells) const { return middle + across * inCells.x() + down * inCells.y(); }
    Spot movedTo(QPointF place) const { return {place, across, down}; }
    /// From its middle, in cells.
    double distanceTo(QPointF place) const;
};

/// The network's outputs for each spot in turn, of which it sees `reach` cells.
std::vector<float> examine(const Network& network, const Pyramid& picture, std::span<const Spot> spots, double reach);

} // namespace boardmark::pictures::go_board
