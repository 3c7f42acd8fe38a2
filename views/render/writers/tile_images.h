#pragma once

#include "model/go/diagram.h"

#include <QImage>

namespace boardmark {

enum class TilePart { Whole, Left, Right };
enum class TileUse { Board, Inline };

/// The picture of a GIF tile: 20 pixels on wood for a board, 16 and transparent within a sentence. A half shows its
/// side of a point, with one digit.
QImage tileImage(go::Point point, go::Edges closed, TilePart part, TileUse use);

} // namespace boardmark
