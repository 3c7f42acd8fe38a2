#pragma once

// Commands for chess diagrams: moves, arrows, and diagrams from moves in the prose.

#include "app/editor/commands.h"
#include "parsers/editing/moves/replacing_moves.h"

namespace boardmark::commands {

/// In a game, adds the moves to it.
Command playChess(const QString& moves);
Command replaceChessMove(const MoveReplacement& replacement);
/// The same for the move at that ply of the current diagram's line, which must be `written`.
Command replaceChessMove(int ply, const QString& written, const QString& replacement);
/// Adds each arrow or highlight, or removes it if it is already there.
Command toggleOverlays(const std::vector<chess::Overlay>& overlays);
/// Adds a diagram of the same position, without marks and captions.
Command nextChessDiagram();

/// The position after the moves in a range of the text, or before an empty range. Moves that the text does not place
/// are played from the initial position or an earlier diagram. An error's range is relative to the whole text.
tl::expected<Diagram, Problem> positionAfterMoves(const Post& post, const Mentions& mentions, TextRange moves);

} // namespace boardmark::commands
