#pragma once

#include "parsers/format.h"
#include "parsers/markup/tiles/rows.h"

#include <span>

namespace boardmark::tiles {

/// Rows of tiles read as a board.
struct Reading {
    go::Diagram diagram;
    /// The images of each point: one, two, or none in the gap of a short row. They point into the tiles.
    Grid<std::span<const Image>> images;
    std::vector<Problem> problems;
    QString readOnlyReason;
};

Reading read(QStringView source, const TileRows& tiles);

Parsed parse(QStringView source);

} // namespace boardmark::tiles
