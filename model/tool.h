#pragma once

#include "model/diagram.h"

namespace boardmark {

struct Tool {
    enum class Kind {
        Move,
        Stone,
        Letter,
        Number,
        Mark,
        Ground,
        Piece,
        Box,
        Arrow,
        Line,
        Link,
        Drag,
        Erase,
        Select,
        Crop
    };

    Kind kind = Kind::Move;
    go::Point point;  ///< the stone, mark or ground that a Go tool puts down
    chess::Code code; ///< the piece or mark that a chess tool puts down

    bool operator==(const Tool&) const = default;
};

/// What dragging with a tool does.
enum class Gesture {
    Click,  ///< nothing: the tool acts where the button went down
    Paint,  ///< acts on every cell passed
    Stroke, ///< acts once, from the first cell to the last
    Area,   ///< spans a rectangle
};

Gesture gestureOf(const Tool& tool);

/// What a tool needs to know beyond the diagram itself.
struct ToolContext {
    /// The right button: the other colour, or a double arrow.
    bool alternate = false;
    /// The diagram uses star points, though stones may be hiding them all.
    bool stars = false;
    /// The format holds this many moves, of alternating colours. 0 for any moves.
    int moveLimit = 0;
    /// The move just placed. Numbers the author skipped before it are left free.
    int lastMove = 0;
};

struct ToolResult {
    /// Nothing if the tool declined; `hint` then says why, unless there was just nothing to do.
    std::optional<Diagram> diagram;
    QString hint;
    /// The diagram was full, and `diagram` is a new one to follow it.
    bool followsUp = false;
    std::optional<int> placedMove;
    /// The number of a move taken out of the middle of the sequence.
    std::optional<int> gapInMoves;
};

/// Whether the cell already holds what the tool puts down, so that a click takes it away.
bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
/// `to` is nothing where the drag ended off the board.
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

} // namespace boardmark
