#pragma once

#include "model/go/diagram.h"

namespace boardmark {

// Both return an error or an empty string, and write all their files or none.

/// Writes every tile as a GIF file, and again under `inline/` for use within sentences.
QString exportTileSet(const QString& folder);

/// Writes a page of diagrams that are fitted to the tile format, with the tiles it needs beside it.
QString exportWebPage(const QString& path, const std::vector<go::Diagram>& diagrams, const QString& title);

} // namespace boardmark
