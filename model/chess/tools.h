// The chess tools, and the chess overloads for model/games/tool.h.
#pragma once

#include "model/board/tool_use.h"
#include "model/chess/playing.h"

namespace boardmark::chess {

struct Tool {
    enum class Kind { Piece, Box, Arrow, Draw, Play, Drag, Erase, Select };

    Kind kind = Kind::Piece;
    /// The piece or mark that the tool places.
    Code code;
    Hue hue = Hue::Green;

    bool operator==(const Tool&) const = default;
};

Gesture gestureOf(const Tool& tool);
QString undoTitle(const Tool& tool);
std::optional<Diagram> sampleOf(const Tool& tool);
Tool eraserFor(const Diagram& diagram);

/// As on lichess: green, with Shift or Ctrl red, with Alt blue, and with both yellow.
std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys);
std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context);
bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

inline std::optional<ToolResult> applyKey(const Diagram& /*diagram*/, Cell /*cell*/, QChar /*key*/) {
    return std::nullopt;
}

inline QString promptValueAt(const Diagram& /*diagram*/, Cell /*cell*/) {
    return {};
}

} // namespace boardmark::chess
