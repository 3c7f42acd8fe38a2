#pragma once

#include "model/go/diagram.h"

namespace boardmark::tiles {

QString write(const go::Diagram& fitted);

/// The element that follows the tiles, or an empty string.
QString captionElement(const QString& caption);

/// The alternative text of a point's first tile. A second tile has none.
QString altText(const go::Diagram& fitted, Cell cell);

} // namespace boardmark::tiles
