// Applies an editing tool of either game to a diagram of that game.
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
    /// The right button was used, which selects the other colour or a double arrow.
    bool alternate = false;
    /// The diagram uses star points, though stones may be hiding them all.
    bool stars = false;
    go::Numbering numbering;
    /// The number of the move just placed. Numbering continues from it, and leaves earlier gaps unfilled.
    int lastMove = 0;
    /// The user's input for a tool with `Gesture::Ask`.
    QString answer;
    /// Returns the previous diagram, which may tell whose turn it is. Null if there is none.
    std::function<Diagram()> previous;
    /// Whether playing a chess move also highlights it, and writes it in the caption.
    bool highlightsMoves = false;
    bool captionsMoves = false;
};

Gesture gestureOf(const Tool& tool);

/// The tool's name in the undo history.
QString undoTitle(const Tool& tool);

/// A small diagram edited with the tool, to test whether a format supports it. `nullopt` if it edits nothing.
std::optional<Diagram> sampleOf(const Tool& tool);

Tool eraserFor(const Diagram& diagram);

/// The drawing tool on the right button while `tool` is selected, if the game has one.
std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys);
/// The valid destinations from a cell, for a tool with `Gesture::Pick`.
std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context);

/// Whether the cell already holds what the tool places, so that a click removes it.
bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);

/// Applies a drag. `to` is `nullopt` if it ended off the board.
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

/// Handles a key that edits a cell whichever tool is selected. `nullopt` for all other keys.
std::optional<ToolResult> applyKey(const Diagram& diagram, Cell cell, QChar key);

/// The cell's current value for a tool with `Gesture::Ask`, such as its link target.
QString promptValueAt(const Diagram& diagram, Cell cell);

} // namespace boardmark
