// The links, comments and attributes that belong to single tiles, and must move with their points.
#pragma once

#include "model/board/grid.h"
#include "parsers/markup/tiles/rows.h"

#include <QStringList>

#include <span>

namespace boardmark::tiles {

struct Attachment {
    Cell cell;
    /// The tag that opens the link round the point, or an empty range.
    TextRange link;
    /// The HTML comments directly before the tile.
    std::vector<TextRange> comments;
};

struct Attachments {
    /// One for each point with a link, a comment or attributes of its own, in reading order.
    std::vector<Attachment> points;
    /// From the first tile to the last, with their own links. A link round the whole board is outside it.
    TextRange board;
};

Attachments attachmentsOf(QStringView source, const TileRows& tiles, const Grid<std::span<const Image>>& images);

/// The text between two tiles without its links and comments.
QString withoutAttachments(QStringView gap);

/// The links, comments, titles and other text in the source that `go::Diagram` does not represent.
QStringList extrasOf(QStringView source, const TileRows& tiles);

} // namespace boardmark::tiles
