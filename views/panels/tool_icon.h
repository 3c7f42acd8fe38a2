#pragma once

#include "model/tool.h"
#include "views/render/art/artwork.h"

#include <QImage>

namespace boardmark {

/// A small diagram of what a tool does, `side` pixels square.
QImage toolIcon(const Tool& tool, Game game, Artwork& artwork, int side);

} // namespace boardmark
