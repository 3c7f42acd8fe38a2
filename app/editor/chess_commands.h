#pragma once

// Commands for chess diagrams: moves, arrows, and diagrams from moves in the prose.

#include "app/editor/commands.h"

namespace boardmark::commands {

Command playChess(const QString& moves);
/// Adds each arrow or highlight, or removes it if it is already there.
Command toggleOverlays(const std::vector<chess::Overlay>& overlays);
/// Adds a diagram of the same position, without marks and captions.
Command nextChessDiagram();

/// The position after the moves in a range of the text, played from the initial position or an earlier diagram. An
/// error's range is relative to the whole text.
tl::expected<Diagram, Problem> positionAfterMoves(const Post& post, TextRange moves);

} // namespace boardmark::commands
