// The Go tools, and the Go overloads for model/games/tool.h.
#pragma once

#include "model/board/tool_use.h"
#include "model/go/diagram.h"
#include "model/go/numbering.h"

namespace boardmark::go {

struct Tool {
    enum class Kind {
        Move,
        Stone,
        Letter,
        Number,
        Mark,
        Territory,
        Ground,
        Arrow,
        Line,
        Link,
        Drag,
        Erase,
        Select,
        Crop
    };

    Kind kind = Kind::Move;
    /// The stone, mark or ground that the tool places.
    Point point;

    bool operator==(const Tool&) const = default;
};

/// See `boardmark::ToolContext`.
struct ToolContext {
    bool alternate = false;
    bool stars = false;
    Numbering numbering;
    int lastMove = 0;
    QString answer;
};

using ToolResult = BasicToolResult<Diagram>;

Gesture gestureOf(const Tool& tool);
QString undoTitle(const Tool& tool);
std::optional<Diagram> sampleOf(const Tool& tool);
Tool eraserFor(const Diagram& diagram);

/// In Go the right button places the other colour instead.
inline std::optional<Tool> sketchToolFor(const Tool& /*tool*/, Qt::KeyboardModifiers /*keys*/) {
    return std::nullopt;
}
inline std::vector<Cell> targetsOf(const Diagram& /*diagram*/, const Tool& /*tool*/, Cell /*from*/,
                                   const ToolContext& /*context*/) {
    return {};
}
bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);
/// A digit places the move with that number, legal or not, as typing it in the markup would.
std::optional<ToolResult> applyKey(const Diagram& diagram, Cell cell, QChar key);
/// The target of the point's link.
QString promptValueAt(const Diagram& diagram, Cell cell);

/// Links the symbol at `cell`, giving a bare point a letter first. An empty target removes the link.
Diagram withLink(Diagram diagram, Cell cell, const QString& target);

} // namespace boardmark::go
