// Writes GIF tiles, and web pages that use them.
#pragma once

#include "parsers/notation.h"

namespace boardmark {

// Both write all their files or none.

/// Writes every tile as a GIF file, and again under `inline/` for use within sentences.
Result<> exportTileSet(const QString& folder);

/// Writes a page with the tiles it needs beside it.
Result<> exportWebPage(const QString& path, const WebPage& page);

} // namespace boardmark
