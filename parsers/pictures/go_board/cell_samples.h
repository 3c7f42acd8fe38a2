// Shows single cells of a picture to a network.
#pragma once

#include "parsers/pictures/common/network.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::go_board {

/// A cell in the picture: its middle, and the steps to its neighbours.
struct CellFrame {
    QPointF center;
    QPointF across;
    QPointF down;

    QPointF at(QPointF inCells) const { return center + across * inCells.x() + down * inCells.y(); }
    CellFrame movedTo(QPointF position) const { return {position, across, down}; }
    /// From its middle, in cells.
    double distanceTo(QPointF position) const;
};

/// The network's outputs for each spot in turn, of which it sees `reach` cells.
std::vector<float> runOnCells(const Network& network, const Pyramid& pyramid, std::span<const CellFrame> frames,
                              double extent);

} // namespace boardmark::pictures::go_board
