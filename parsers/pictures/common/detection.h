// A board that was found in a picture: its diagram, its position and what is uncertain about it.
#pragma once

#include "model/games/diagram.h"
#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures {

/// The content of one cell. The alternatives are in the order of `Game`.
using CellContent = std::variant<go::Point, chess::Code>;
CellContent contentAt(const Diagram& diagram, Cell cell);

struct Detection {
    /// A chess board with Black at the bottom is `reversed`, and its squares are still stored from a8 to h1.
    Diagram diagram;
    /// The board's outer corners in the picture. In Go they lie half a cell outside the outermost lines.
    Corners corners;
    /// Cells of the diagram that may have been misread.
    std::vector<Cell> doubtful;
    /// From 0 to 1. Of two overlapping detections, the more confident one is kept.
    double confidence = 0;

    /// From `pictureCell` coordinates, in which a cell runs from (x, y) to (x + 1, y + 1), to pixels.
    Homography homography() const;
    /// The column and row at which the picture shows a cell of the diagram. They differ on a reversed board.
    Cell pictureCell(Cell cell) const;
    void correct(Cell cell, const CellContent& content);
};

} // namespace boardmark::pictures
