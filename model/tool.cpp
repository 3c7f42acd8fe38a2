#include "model/tool.h"

namespace boardmark {
namespace {

/// Calls `use` with the diagram and the tool as their game's own types.
template <typename Use>
auto visitWithTool(Use use, const Diagram& diagram, const Tool& tool) {
    return std::visit([&](const auto& own) { return use(own, std::get<decltype(eraserFor(own))>(tool)); }, diagram);
}

} // namespace

Gesture gestureOf(const Tool& tool) {
    return std::visit([](const auto& own) { return gestureOf(own); }, tool);
}

QString undoTitle(const Tool& tool) {
    return std::visit([](const auto& own) { return undoTitle(own); }, tool);
}

std::optional<Diagram> sampleOf(const Tool& tool) {
    return std::visit([](const auto& own) { return sampleOf(own); }, tool);
}

Tool eraserFor(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Tool(eraserFor(own)); }, diagram);
}

std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys) {
    return std::visit([&](const auto& own) { return std::optional<Tool>(sketchToolFor(own, keys)); }, tool);
}

std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context) {
    return visitWithTool([&](const auto&... own) { return targetsOf(own..., from, context); }, diagram, tool);
}

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return visitWithTool([&](const auto&... own) { return clickRemoves(own..., cell, context); }, diagram, tool);
}

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return visitWithTool([&](const auto&... own) { return click(own..., cell, context); }, diagram, tool);
}

ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context) {
    if (to == from)
        return {};
    return visitWithTool([&](const auto&... own) { return stroke(own..., from, to, context); }, diagram, tool);
}

std::optional<ToolResult> typedAt(const Diagram& diagram, Cell cell, QChar key) {
    return std::visit([&](const auto& own) { return typedAt(own, cell, key); }, diagram);
}

QString answerAt(const Diagram& diagram, Cell cell) {
    return std::visit([&](const auto& own) { return answerAt(own, cell); }, diagram);
}

} // namespace boardmark
