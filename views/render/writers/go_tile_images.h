// Draws GIF tiles.
#pragma once

#include "model/go/tile.h"

#include <QImage>

namespace boardmark {

enum class TileUse { Board, Inline };

/// The picture of a GIF tile: 20 pixels on wood for a board, 16 and transparent within a sentence. A half tile is the
/// left or right side of a point, with one digit of its number.
QImage tileImage(const go::Tile& tile, TileUse use);

} // namespace boardmark
