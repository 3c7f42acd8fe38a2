#include "model/chess/tools.h"

#include "model/chess/overlays.h"
#include "model/text/tr.h"

namespace boardmark::chess {
namespace {

Code codeOf(const Tool& tool, const ToolContext& context) {
    return context.alternate ? tool.code.otherColor() : tool.code;
}

ToolResult drawArrow(const Diagram& diagram, Cell from, Cell to, bool bothWays) {
    const std::vector<std::pair<Cell, Code>> marks = arrowMarks(diagram, from, to, bothWays);
    if (marks.empty())
        return {.hint = Tr::tr("Arrows run along a rank, a file or a diagonal.")};

    Diagram drawn = diagram;
    Diagram erased = diagram;
    for (const auto& [cell, arrow] : marks) {
        if (diagram.squares[cell].empty())
            drawn.squares[cell] = arrow;
        else if (diagram.squares[cell] == arrow)
            erased.squares[cell] = {};
    }
    return {drawn != diagram ? drawn : erased};
}

} // namespace

Gesture gestureOf(const Tool& tool) {
    switch (tool.kind) {
    case Tool::Kind::Piece: return Gesture::Place;
    case Tool::Kind::Box: return Gesture::Click;
    case Tool::Kind::Erase: return Gesture::Paint;
    case Tool::Kind::Select: return Gesture::Select;
    case Tool::Kind::Draw: return Gesture::Sketch;
    case Tool::Kind::Play: return Gesture::Pick;
    default: return Gesture::Stroke;
    }
}

QString undoTitle(const Tool& tool) {
    if (tool.kind == Tool::Kind::Play)
        return Tr::tr("Play a move");
    return tool.kind == Tool::Kind::Erase ? Tr::tr("Erase") : Tr::tr("Board edit");
}

std::optional<Diagram> sampleOf(const Tool& tool) {
    if (gestureOf(tool) == Gesture::Stroke)
        return stroke({}, tool, {1, 1}, Cell(2, 2), {}).diagram;
    return click({}, tool.kind == Tool::Kind::Box ? Tool{.code = Code::of("kL")} : tool, {1, 1}, {}).diagram;
}

Tool eraserFor(const Diagram& /*diagram*/) {
    return {Tool::Kind::Erase};
}

std::optional<Tool> sketchToolFor(const Tool& tool, Qt::KeyboardModifiers keys) {
    const bool red = keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool blue = keys.testAnyFlags(Qt::AltModifier | Qt::MetaModifier | Qt::GroupSwitchModifier);
    if (tool.kind == Tool::Kind::Arrow)
        return std::nullopt;
    return Tool{.kind = Tool::Kind::Draw, .hue = static_cast<Hue>((red ? 1 : 0) + (blue ? 2 : 0))};
}

std::vector<Cell> targetsOf(const Diagram& diagram, const Tool& tool, Cell from, const ToolContext& context) {
    return tool.kind == Tool::Kind::Play ? legalTargets(diagram, from, context) : std::vector<Cell>();
}

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    return tool.kind == Tool::Kind::Erase || diagram.squares[cell] == codeOf(tool, context);
}

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    if (tool.kind == Tool::Kind::Draw)
        return {withOverlayToggled(diagram, {tool.hue, cell, cell})};
    if (tool.kind == Tool::Kind::Play)
        return playMove(diagram, cell, cell, context);
    Diagram changed = diagram;
    // An overlay that ends here is erased first, and the piece only by the next click.
    const auto endsHere = [&](const Overlay& overlay) {
        return overlay.to == cell || (overlay.from == cell && diagram.squares[cell].empty());
    };
    if (tool.kind == Tool::Kind::Erase && std::erase_if(changed.overlays.items, endsHere) > 0)
        return {changed};
    Code& code = changed.squares[cell];
    if (tool.kind == Tool::Kind::Box)
        code = code.boxed(!code.isBoxed());
    else if (tool.kind == Tool::Kind::Piece || tool.kind == Tool::Kind::Erase)
        code = clickRemoves(diagram, tool, cell, context) ? Code{} : codeOf(tool, context);
    return {changed};
}

ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context) {
    if (tool.kind == Tool::Kind::Arrow)
        return to && to != from ? drawArrow(diagram, from, *to, context.alternate) : ToolResult{};
    if (tool.kind == Tool::Kind::Draw)
        return to ? ToolResult{withOverlayToggled(diagram, {tool.hue, from, *to})} : ToolResult{};
    if (tool.kind == Tool::Kind::Play)
        return to ? playMove(diagram, from, *to, context) : ToolResult{};
    if (diagram.squares[from].empty())
        return {};
    Diagram changed = diagram;
    changed.squares[from] = {};
    if (to)
        changed.squares[*to] = diagram.squares[from];
    return {changed};
}

} // namespace boardmark::chess
