// Writes a Go diagram as rows of image tags.
#pragma once

#include "model/go/diagram.h"

#include <functional>

namespace boardmark::tiles {

/// `caption` is HTML, and `addressOf` gives the file of a tile's name.
QString write(const go::Diagram& fitted, const QString& caption,
              const std::function<QString(const QString&)>& addressOf);
QString write(const go::Diagram& fitted);

/// The element that follows the tiles, or an empty string. `caption` is HTML.
QString captionElement(const QString& caption);

/// The alternative text of a point's first tile. A second tile has none.
QString altText(const go::Diagram& fitted, Cell cell);

/// HTML that shows one point within a sentence, with tiles from the folder "inline".
QString inlineTag(const go::Diagram& fitted, Cell cell);

} // namespace boardmark::tiles
