// A diagram as it was read from a picture.
#pragma once

#include "model/diagram.h"
#include "parsers/pictures/raster.h"

namespace boardmark::pictures {

struct Sighting {
    /// A chess diagram seen from Black's side is `reversed`, and its squares have their true places.
    Diagram diagram;
    /// Of its cells as the picture has them. In Go they lie half a cell outside the outermost lines.
    Corners corners;
    /// Cells of the diagram that may have been misread.
    std::vector<Cell> doubtful;
    /// From 0 to 1. It decides between two readings of one place.
    double certainty = 0;
};

} // namespace boardmark::pictures
