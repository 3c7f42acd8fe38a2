// Uses a tool of either game on a diagram of that game.
#pragma once

#include "model/chess/tools.h"
#include "model/games/diagram.h"
#include "model/go/tools.h"

#include <functional>

namespace boardmark {

/// In the order of `Game`.
using Tool = std::variant<go::Tool, chess::Tool>;

using Suggestion = BasicSuggestion<Diagram>;
using ToolResult = BasicToolResult<Diagram>;

/// What a tool needs to know beyond the diagram itself.
struct ToolContext {
    /// The right button: the other colour, or a double arrow.
    bool alternate = false;
    /// The diagram uses star points, though stones may be hiding them all.
    bool stars = false;
    go::Numbering numbering;
    /// The move just placed. Numbers the author skipped before it are left free.
    int lastMove = 0;
    /// What the user told a tool with `Gesture::Ask`.
    QString answer;
    /// Reads the diagram before this one, which may know whose turn it is. Null if there is none.
    std::function<Diagram()> previous;
    /// What playing a chess move does besides.
    bool highlightsMoves = false;
    bool captionsMoves = false;
};

Gesture gestureOf(const Tool& tool);

/// Its name in the undo history.
QString undoTitle(const Tool& tool);

/// A small diagram that holds the tool's work, to ask a format whether it can hold that. Nothing if it makes none.
std::optional<Diagram> sampleOf(const Tool& tool);

Tool eraserFor(const Diagram& diagram);

/// What the right button draws with while `tool` is chosen, in a game that has such a thing.
std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys);
/// Where a tool with `Gesture::Pick` can go from a cell.
std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context);

/// Whether the cell already holds what the tool puts down, so that a click takes it away.
bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);

/// `to` is nothing where the drag ended off the board.
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

/// What a key does at a cell whichever tool is chosen. Nothing for most keys.
std::optional<ToolResult> typedAt(const Diagram& diagram, Cell cell, QChar key);

/// The answer that a cell holds from a tool that asks for one.
QString answerAt(const Diagram& diagram, Cell cell);

} // namespace boardmark
