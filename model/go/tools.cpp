#include "model/go/tools.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/go/play.h"
#include "model/go/sequence.h"
#include "model/go/territory.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::go {
namespace {

using Kind = Tool::Kind;

char32_t freeLetter(const Diagram& diagram) {
    for (char32_t letter = U'a'; letter <= U'z'; ++letter) {
        if (!std::ranges::any_of(diagram.points,
                                 [&](const Point& point) { return QChar::toLower(point.label.character()) == letter; }))
            return letter;
    }
    return 0;
}

int freeEmptyPointNumber(const Diagram& diagram) {
    int number = 1;
    while (std::ranges::any_of(diagram.points,
                               [&](const Point& point) { return !point.isMove() && point.number == number; }))
        ++number;
    return number;
}

ToolResult withPoint(const Diagram& diagram, Cell cell, Point point, const ToolContext& context) {
    if (!point.hasContent() && point.ground == Ground::Grid)
        point = emptyPoint(diagram, cell, context.stars);
    Diagram changed = diagram;
    setPoint(changed, cell, point);
    return {changed};
}

/// A later move that was noted at the erased one takes its place on the board.
ToolResult withoutMove(const Diagram& diagram, int number, const ToolContext& context) {
    MoveSequence play = moveSequenceOf(diagram);
    std::erase_if(play.moves, [&](const Move& move) { return move.number == number; });
    const Result<ReplayResult> replayed = withMoveSequence(diagram, play, context.stars);
    return replayed ? ToolResult{replayed->diagram} : ToolResult{.hint = replayed.error()};
}

Move nextMove(const Diagram& diagram, const std::vector<Move>& moves, Cell cell, const ToolContext& context) {
    const auto numbered = [&](int number) { return std::ranges::find(moves, number, &Move::number); };
    Move move{numbered(context.lastMove) != moves.end() ? context.lastMove : diagram.firstNumber, Stone::None, cell};
    while (numbered(move.number) != moves.end())
        ++move.number;
    const auto previous = numbered(move.number - 1);
    move.color = previous != moves.end() ? opposite(previous->color) : colorOfMove(diagram, move.number);
    if (context.alternate) {
        move.color = opposite(move.color);
        // Where a number decides the colour, playing out of turn skips one.
        if (context.numbering.limit > 0 && !moves.empty()) {
            for (++move.number; numbered(move.number) != moves.end();)
                move.number += 2;
        }
    }
    return move;
}

ToolResult takeBack(const Diagram& diagram, const Move& move, const ToolContext& context) {
    for (const Note& note : notesOf(diagram)) {
        if (note.number == move.number && diagram.points[*move.cell].number != move.number) {
            Diagram changed = diagram;
            removeNote(changed, note);
            return {changed};
        }
    }
    return withPoint(diagram, *move.cell, {}, context);
}

ToolResult playMove(const Diagram& diagram, Cell cell, const ToolContext& context) {
    const std::vector<Move> moves = movesOf(diagram);
    if (!moves.empty() && moves.back().cell == cell)
        return takeBack(diagram, moves.back(), context);

    Move move = nextMove(diagram, moves, cell, context);
    const auto earlier = std::ranges::count_if(moves, [&](const Move& m) { return m.number < move.number; });
    const QString place = placeName(diagram, cell);
    const bool laterMoveThere = diagram.points[cell].isMove() && diagram.points[cell].number > move.number;
    switch (laterMoveThere ? Position::Legality::Occupied
                           : positionAfter(diagram, static_cast<int>(earlier)).legality(cell, move.color)) {
    case Position::Legality::Occupied: return {.hint = Tr::tr("There is already a stone at %1.").arg(place)};
    case Position::Legality::Suicide: return {.hint = Tr::tr("A stone at %1 would have no liberties.").arg(place)};
    case Position::Legality::Ko: return {.hint = Tr::tr("The ko at %1 cannot be retaken at once.").arg(place)};
    case Position::Legality::Legal: break;
    }

    const Numbering& numbering = context.numbering;
    const bool full =
        (numbering.limit > 0 && move.number >= diagram.firstNumber + numbering.limit) ||
        (!moves.empty() && !numbering.admits(move.number, move.color, diagram.points[cell].stone != Stone::None));
    move.number = numbering.firstNumberFor(move.number, move.color);
    Diagram changed = full ? followUp(diagram) : diagram;
    if (full || moves.empty()) {
        changed.firstNumber = move.number;
        changed.firstColor = move.color;
    }
    recordMove(changed, move);
    ToolResult result{.diagram = changed, .followsUp = full, .placedMove = move.number};
    if (full) {
        Diagram preview = diagram;
        setPoint(preview, cell, changed.points[cell]);
        result.preview = preview;
    }
    return result;
}

ToolResult erase(const Diagram& diagram, Cell cell, const ToolContext& context) {
    const Point& point = diagram.points[cell];
    Diagram changed = diagram;
    // A line that ends here is erased first, and the point's own content only by the next click.
    if (std::erase_if(changed.lines, [&](const Line& line) { return line.from == cell || line.to == cell; }) > 0)
        return {changed};
    if (point.ground == Ground::Missing || point.ground == Ground::Star || point == Point{})
        return {};
    const std::vector<Note> notes = notesOf(diagram);
    if (point.isMove() && std::ranges::any_of(notes, [&](const Note& note) { return note.cell == cell; }))
        return withoutMove(diagram, *point.number, context);
    return withPoint(diagram, cell, {}, context);
}

Stone stoneOf(const Tool& tool, const ToolContext& context) {
    return context.alternate ? opposite(tool.point.stone) : tool.point.stone;
}

} // namespace

Gesture gestureOf(const Tool& tool) {
    switch (tool.kind) {
    case Kind::Move:
    case Kind::Letter:
    case Kind::Territory:
    case Kind::Number: return Gesture::Click;
    case Kind::Link: return Gesture::Ask;
    case Kind::Arrow:
    case Kind::Line:
    case Kind::Drag: return Gesture::Stroke;
    case Kind::Select: return Gesture::Select;
    case Kind::Crop: return Gesture::Crop;
    default: return Gesture::Paint;
    }
}

QString undoTitle(const Tool& tool) {
    switch (tool.kind) {
    case Kind::Move: return Tr::tr("Numbered move");
    case Kind::Erase: return Tr::tr("Erase");
    default: return Tr::tr("Board edit");
    }
}

std::optional<Diagram> sampleOf(const Tool& tool) {
    Diagram empty = emptyBoard({4, 4});
    // Some markups have these two only on stones.
    if (tool.point.mark == Mark::Triangle || tool.point.mark == Mark::Square)
        empty.points[{1, 1}].stone = Stone::Black;
    if (gestureOf(tool) == Gesture::Stroke)
        return stroke(empty, tool, {1, 1}, Cell(2, 2), {}).diagram;
    return click(empty, tool, {1, 1}, {.answer = QStringLiteral("a")}).diagram;
}

Tool eraserFor(const Diagram& /*diagram*/) {
    return {Kind::Erase};
}

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    const Point& point = diagram.points[cell];
    switch (tool.kind) {
    case Kind::Stone: return point.stone == stoneOf(tool, context) && !point.number;
    case Kind::Mark: return point.mark == tool.point.mark;
    case Kind::Ground: return tool.point.isShaded() ? point.isShaded() : point.ground == tool.point.ground;
    case Kind::Letter: return point.label && point.ground == Ground::Grid;
    case Kind::Number: return point.number && !point.isMove();
    default: return tool.kind == Kind::Erase;
    }
}

ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context) {
    const Point& old = diagram.points[cell];
    const bool removes = clickRemoves(diagram, tool, cell, context);
    const Point underneath{
        .stone = old.stone, .dimmed = old.dimmed, .number = old.isMove() ? old.number : std::nullopt};
    Point point;
    switch (tool.kind) {
    case Kind::Move: return playMove(diagram, cell, context);
    case Kind::Erase: return erase(diagram, cell, context);
    case Kind::Territory: {
        const Result<Diagram> marked = withTerritory(diagram, cell, context.stars);
        return marked ? ToolResult{.diagram = *marked, .hint = territoryCountOf(*marked)}
                      : ToolResult{.hint = marked.error()};
    }
    case Kind::Link: return {withLink(diagram, cell, context.answer)};
    case Kind::Stone: point.stone = removes ? Stone::None : stoneOf(tool, context); break;
    case Kind::Mark:
        point = underneath;
        point.mark = removes ? Mark::None : tool.point.mark;
        break;
    case Kind::Letter:
        point = underneath;
        point.label = removes ? 0 : freeLetter(diagram);
        if (!removes && !point.label)
            return {.hint = Tr::tr("All the letters are in use.")};
        break;
    case Kind::Number:
        if (!removes)
            point.number = freeEmptyPointNumber(diagram);
        break;
    case Kind::Ground:
        if (old.hasContent() && old.ground == Ground::Grid && tool.point.isShaded()) {
            point = old;
            point.dimmed = !removes;
            break;
        }
        if (old.hasContent() && old.ground != Ground::Unknown)
            return {.hint = Tr::tr("That goes on empty points only. Erase %1 first.").arg(placeName(diagram, cell))};
        if (removes && tool.point.ground == Ground::Star)
            return withPoint(diagram, cell, {}, {.stars = false});
        point.ground = removes ? Ground::Grid : tool.point.ground;
        break;
    default: return {};
    }
    return withPoint(diagram, cell, point, context);
}

ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context) {
    if (tool.kind == Kind::Drag) {
        if (!diagram.points[from].hasContent())
            return {};
        ToolResult result = withPoint(diagram, from, {}, context);
        if (to)
            setPoint(*result.diagram, *to, diagram.points[from]);
        return result;
    }
    if (!to || to == from)
        return {};
    const bool named = diagram.lines.empty() ? isAnchored(diagram) : diagram.lines.back().named.value[0];
    const Line line{tool.kind == Kind::Arrow ? Line::Kind::Arrow : Line::Kind::Plain, from, *to, {{named, named}}};
    const Line reverse{Line::Kind::Plain, *to, from};
    Diagram changed = diagram;
    const auto same = [&](const Line& other) { return other == line || (other == reverse && other.kind == line.kind); };
    if (std::erase_if(changed.lines, same) == 0)
        changed.lines.push_back(line);
    return {changed};
}

std::optional<ToolResult> applyKey(const Diagram& diagram, Cell cell, QChar key) {
    if (!isAsciiDigit(key))
        return std::nullopt;
    const int number = diagram.firstNumber + (key.digitValue() + 9) % 10;
    Diagram changed = diagram;
    setPoint(changed, cell, {.stone = colorOfMove(diagram, number), .number = number});
    return ToolResult{.diagram = changed, .placedMove = number};
}

QString promptValueAt(const Diagram& diagram, Cell cell) {
    const Link* link = linkAt(diagram, cell);
    return link ? link->target : QString();
}

Diagram withLink(Diagram diagram, Cell cell, const QString& target) {
    if (!diagram.points[cell].hasContent() && !linkAt(diagram, cell) && !target.isEmpty())
        setPoint(diagram, cell, {.label = freeLetter(diagram)});
    const Point symbol = diagram.points[cell];
    const auto isIt = [&](const Link& link) { return link.symbol == symbol; };
    if (target.isEmpty())
        std::erase_if(diagram.links, isIt);
    else if (const auto link = std::ranges::find_if(diagram.links, isIt); link != diagram.links.end())
        link->target = target;
    else
        diagram.links.push_back({symbol, target});
    return diagram;
}

} // namespace boardmark::go
