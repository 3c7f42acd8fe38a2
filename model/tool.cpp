#include "model/tool.h"

#include "model/chess/tools.h"
#include "model/go/tools.h"

namespace boardmark {

Gesture gestureOf(const Tool& tool) {
    using enum Tool::Kind;
    switch (tool.kind) {
    case Move:
    case Letter:
    case Number:
    case Box:
    case Link: return Gesture::Click;
    case Arrow:
    case Line:
    case Drag: return Gesture::Stroke;
    case Select:
    case Crop: return Gesture::Area;
    default: return Gesture::Paint;
    }
}

// The calls below find each game's own function by its diagram type.

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return std::visit([&](const auto& value) { return clickRemoves(value, tool, cell, context); }, diagram);
}

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return std::visit([&](const auto& value) { return click(value, tool, cell, context); }, diagram);
}

ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context) {
    if (to == from)
        return {};
    return std::visit([&](const auto& value) { return stroke(value, tool, from, to, context); }, diagram);
}

} // namespace boardmark
