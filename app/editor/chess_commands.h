#pragma once

// What can be done to chess diagrams alone: moves, arrows, and diagrams from moves in the prose.

#include "app/editor/commands.h"

namespace boardmark::commands {

Command playChess(const QString& moves);
/// As the gesture does, it takes away one that is there already.
Command toggleOverlays(const std::vector<chess::Overlay>& overlays);
/// The same position again, without its marks and captions.
Command nextChessDiagram();

/// The position after the moves in a range of the text, which start the game or continue a diagram before them. The
/// problem is placed in the whole text.
tl::expected<Diagram, Problem> positionAfterMoves(const Post& post, TextRange moves);

} // namespace boardmark::commands
