// Makes the files of GIF tiles.
#pragma once

#include "app/io/files.h"
#include "model/go/tile.h"

namespace boardmark {

/// Every tile as a GIF file, and again under `inline/` for use within sentences.
std::vector<PendingFile> tileSetFiles(const QString& folder);
/// The tiles that a page needs beside it.
std::vector<PendingFile> tileFiles(const QString& folder, const std::vector<go::Tile>& tiles);

} // namespace boardmark
