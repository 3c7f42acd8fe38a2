// Loads the drawings of chess pieces from SVG files.
#pragma once

#include "model/chess/code.h"
#include "views/render/art/scene.h"

namespace boardmark {

/// A piece's drawing from the user's `folder` if it has one, else from our set.
std::vector<PaintedPath> piecePaths(const chess::PieceType& piece, bool white, const QString& folder);

/// How many pieces a folder supplies under a name we know.
int countPieceFiles(const QString& folder);

} // namespace boardmark
