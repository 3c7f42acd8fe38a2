// Reads rows of tiles as a Go diagram.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/tiles/attachments.h"

#include <span>

namespace boardmark::tiles {

/// Rows of tiles read as a board.
struct TileBoard {
    go::Diagram diagram;
    /// The images of each point: one, two, or none in the gap of a short row. They point into the tiles.
    Grid<std::span<const Image>> images;
    /// They run parallel to the diagram's anchors.
    Attachments attachments;
    std::vector<Problem> problems;
    Result<> editable;
};

TileBoard read(QStringView source, const TileRows& tiles);

Parsed parse(QStringView source);

} // namespace boardmark::tiles
