#pragma once

// Plays moves by the rules in a diagram, whose markup may or may not say whose turn it is.

#include "model/board/tool_use.h"
#include "model/chess/position.h"
#include "model/text/result.h"

namespace boardmark::chess {

/// See `boardmark::ToolContext`.
struct ToolContext {
    bool alternate = false;
    /// For a diagram without FEN fields, those of the diagram before, if that has the same pieces.
    QString fields;
    bool highlightsMoves = false;
    bool captionsMoves = false;
};

using ToolResult = BasicToolResult<Diagram>;

/// The position with that side to move. Where the diagram has no fields, any en passant that may be is allowed.
std::optional<Position> positionFor(const Diagram& diagram, bool white, std::optional<Cell> passed = {});

/// The pieces and fields of `position`, with the marks that they leave room for.
Diagram withPosition(Diagram diagram, const Position& position);

/// The squares that the piece at `from` may go to.
std::vector<Cell> legalTargets(const Diagram& diagram, Cell from, const ToolContext& context);

/// A promotion comes as a choice of four.
ToolResult playMove(const Diagram& diagram, Cell from, Cell to, const ToolContext& context);

/// The caption that the play tool writes, and later knows for its own.
QString captionFor(const QString& moves);

} // namespace boardmark::chess
