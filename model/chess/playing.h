#pragma once

// Plays legal moves in a diagram, whose markup may or may not say whose turn it is.

#include "model/board/tool_use.h"
#include "model/chess/position.h"
#include "model/text/result.h"

namespace boardmark::chess {

/// See `boardmark::ToolContext`.
struct ToolContext {
    bool alternate = false;
    /// For a diagram without FEN fields, those of the previous diagram if it has the same pieces.
    QString fields;
    bool highlightsMoves = false;
    bool captionsMoves = false;
};

using ToolResult = BasicToolResult<Diagram>;

/// The position with that side to move, and with `passed` as the en passant square if that is possible.
std::optional<Position> positionFor(const Diagram& diagram, bool white, std::optional<Cell> passed = {});

/// The same for a position that a written move starts from. Without a FEN, only that can tell that a pawn may be taken
/// en passant.
std::optional<Position> positionForMove(const Diagram& diagram, bool white, QStringView move);

/// Copies the pieces and fields of `position`. Keeps the marks on squares that stay empty.
Diagram withPosition(Diagram diagram, const Position& position);

/// The squares that the piece at `from` may go to.
std::vector<Cell> legalTargets(const Diagram& diagram, Cell from, const ToolContext& context);

/// For a promotion, the result holds four choices.
ToolResult playMove(const Diagram& diagram, Cell from, Cell to, const ToolContext& context);

/// The caption that the play tool writes, and recognizes later in order to extend it.
QString captionFor(const QString& moves);

} // namespace boardmark::chess
