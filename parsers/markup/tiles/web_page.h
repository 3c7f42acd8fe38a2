// Writes a whole page of tile diagrams, and single tiles for sentences.
#pragma once

#include "parsers/notation.h"

namespace boardmark::tiles {

/// HTML that shows one point within a sentence, with tiles from the folder "inline".
QString inlineTag(const go::Diagram& fitted, Cell cell);

WebPage webPage(const std::vector<Diagram>& fitted, const QString& title);

} // namespace boardmark::tiles
