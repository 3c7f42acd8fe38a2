// Draws the picture on a tool's button.
#pragma once

#include "views/controls/game_view.h"
#include "views/render/art/artwork.h"

#include <QImage>

namespace boardmark {

/// `side` pixels square.
QImage toolIcon(const ToolEntry& entry, const GameView& view, Artwork& artwork, int side);

} // namespace boardmark
