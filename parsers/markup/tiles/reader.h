// Reads rows of tiles as a Go diagram.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/tiles/attachments.h"

#include <span>

namespace boardmark::tiles {

struct TileBoard {
    go::Diagram diagram;
    /// The images of each point: one, two, or none at the end of a short row. They point into the `TileRows`.
    Grid<std::span<const Image>> images;
    /// They run parallel to the diagram's anchors.
    Attachments attachments;
    std::vector<Problem> problems;
    Result<> editable;
};

TileBoard read(QStringView source, const TileRows& tiles);

Parsed parse(QStringView source);

} // namespace boardmark::tiles
