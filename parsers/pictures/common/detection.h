// A diagram as it was read from a picture.
#pragma once

#include "model/diagram.h"
#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures {

/// What stands on one cell, in the order of `Game`.
using CellContent = std::variant<go::Point, chess::Code>;
CellContent contentAt(const Diagram& diagram, Cell cell);

struct Detection {
    /// A chess diagram seen from Black's side is `reversed`, and its squares have their true places.
    Diagram diagram;
    /// Of its cells as the picture has them. In Go they lie half a cell outside the outermost lines.
    Corners corners;
    /// Cells of the diagram that may have been misread.
    std::vector<Cell> doubtful;
    /// From 0 to 1. It decides between two readings of one place.
    double confidence = 0;

    /// From `pictureCell` coordinates, in which a cell runs from (x, y) to (x + 1, y + 1), to pixels.
    Homography homography() const;
    /// Where a cell of the diagram lies in the lattice.
    Cell pictureCell(Cell cell) const;
    void correct(Cell cell, const CellContent& content);
};

} // namespace boardmark::pictures
