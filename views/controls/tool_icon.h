// Draws the picture on a tool's button.
#pragma once

#include "views/controls/game_view.h"

#include <QImage>

namespace boardmark {

/// `side` pixels square, without any board behind it.
QImage toolIcon(const ToolEntry& entry, const GameView& view, Artwork& artwork, int side, const QColor& ink);

} // namespace boardmark
