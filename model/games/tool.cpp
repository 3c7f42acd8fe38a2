#include "model/games/tool.h"

#include "model/chess/fields.h"
#include "model/chess/marks.h"

namespace boardmark {
namespace {

go::ToolContext contextFor(const go::Diagram& /*diagram*/, const ToolContext& context) {
    return {context.alternate, context.stars, context.numbering, context.lastMove, context.answer};
}

chess::ToolContext contextFor(const chess::Diagram& diagram, const ToolContext& context) {
    chess::ToolContext own{context.alternate, {}, context.highlightsMoves, context.captionsMoves};
    if (!diagram.fenFields.isEmpty() || !context.previous)
        return own;
    const Diagram previous = context.previous();
    if (const auto* before = std::get_if<chess::Diagram>(&previous);
        before && chess::withoutMarks(*before).squares == chess::withoutMarks(diagram).squares)
        own.fields = chess::withInferredFields(*before).fenFields;
    return own;
}

template <typename Own>
ToolResult toGenericResult(const BasicToolResult<Own>& own) {
    ToolResult result{own.diagram, own.hint, own.followsUp, own.preview, own.placedMove};
    for (const BasicSuggestion<Own>& choice : own.choices)
        result.choices.push_back({choice.question, choice.title, choice.diagram});
    return result;
}

/// Calls `use` with the context, the diagram and the tool as their game's concrete types.
template <typename Use>
auto visitWithTool(Use use, const Diagram& diagram, const Tool& tool, const ToolContext& context) {
    return std::visit(
        [&](const auto& own) { return use(contextFor(own, context), own, std::get<decltype(eraserFor(own))>(tool)); },
        diagram);
}

} // namespace

Gesture gestureOf(const Tool& tool) {
    return std::visit([](const auto& own) { return gestureOf(own); }, tool);
}

QString undoTitle(const Tool& tool) {
    return std::visit([](const auto& own) { return undoTitle(own); }, tool);
}

std::optional<Diagram> sampleOf(const Tool& tool) {
    return std::visit([](const auto& own) { return std::optional<Diagram>(sampleOf(own)); }, tool);
}

Tool eraserFor(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Tool(eraserFor(own)); }, diagram);
}

std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys) {
    return std::visit([&](const auto& own) { return std::optional<Tool>(sketchToolFor(own, keys)); }, tool);
}

std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context) {
    return visitWithTool(
        [&](const auto& ownContext, const auto&... own) { return targetsOf(own..., from, ownContext); }, diagram, tool,
        context);
}

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return visitWithTool(
        [&](const auto& ownContext, const auto&... own) { return clickRemoves(own..., cell, ownContext); }, diagram,
        tool, context);
}

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return visitWithTool(
        [&](const auto& ownContext, const auto&... own) { return toGenericResult(click(own..., cell, ownContext)); },
        diagram, tool, context);
}

ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context) {
    if (to == from)
        return {};
    return visitWithTool([&](const auto& ownContext,
                             const auto&... own) { return toGenericResult(stroke(own..., from, to, ownContext)); },
                         diagram, tool, context);
}

std::optional<ToolResult> applyKey(const Diagram& diagram, Cell cell, QChar key) {
    return std::visit(
        [&](const auto& own) {
            const auto result = applyKey(own, cell, key);
            return result ? std::optional(toGenericResult(*result)) : std::nullopt;
        },
        diagram);
}

QString promptValueAt(const Diagram& diagram, Cell cell) {
    return std::visit([&](const auto& own) { return promptValueAt(own, cell); }, diagram);
}

} // namespace boardmark
