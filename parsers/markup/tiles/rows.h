// Finds the rows of image tags that make up a board in HTML.
#pragma once

#include "parsers/markup/tiles/image.h"

namespace boardmark::tiles {

constexpr QStringView diagramClass = u"go-diagram";
constexpr QStringView captionClass = u"go-caption";

/// The markup of one diagram.
struct TileRows {
    TextRange range;
    std::vector<std::vector<Image>> rows;
    /// The caption's element and its content. Without a caption, both are empty ranges where it would be inserted.
    TextRange captionElement;
    TextRange caption;
};

/// The diagrams in a text, in order.
std::vector<TextRange> findRows(QStringView text);

/// Reads the text of one diagram.
TileRows readRows(QStringView source);

/// Extends a diagram that contains the end of a table back to the start of that table.
TextRange withTableStart(QStringView text, TextRange diagram);

} // namespace boardmark::tiles
