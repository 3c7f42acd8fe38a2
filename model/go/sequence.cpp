#include "model/go/sequence.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"

#include <algorithm>

namespace boardmark::go {
namespace {

template <typename Change>
void changeMoves(Diagram& diagram, Change change) {
    for (Point& point : diagram.points) {
        if (point.isMove())
            change(point);
    }
    for (Link& link : diagram.links) {
        if (link.symbol.isMove())
            change(link.symbol);
    }
}

void removeNotes(Diagram& diagram) {
    const std::vector<Note> notes = notesOf(diagram);
    std::for_each(notes.rbegin(), notes.rend(), [&](const Note& note) { removeNote(diagram, note); });
}

/// The bare board of `diagram` holding the stones of `position`.
Diagram plainPosition(const Diagram& diagram, const Position& position) {
    Diagram plain{
        .points = diagram.points, .edges = diagram.edges, .coordinates = diagram.coordinates, .size = diagram.size};
    const bool stars = usesStars(diagram);
    for (const Cell cell : CellsOf(diagram.points)) {
        const Point& point = diagram.points[cell];
        if (position.at(cell) != Stone::None)
            setPoint(plain, cell, {.stone = position.at(cell)});
        else if (point.hasContent() || point.ground == Ground::Shaded)
            setPoint(plain, cell, emptyPoint(diagram, cell, stars));
    }
    return plain;
}

} // namespace

Stone colorOfMove(const Diagram& diagram, int number) {
    return (number - diagram.firstNumber) % 2 == 0 ? diagram.firstColor : opposite(diagram.firstColor);
}

std::vector<Move> movesOf(const Diagram& diagram) {
    std::vector<Move> moves;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const Point& point = diagram.points[cell]; point.isMove())
            moves.push_back({*point.number, point.stone, cell});
    }
    for (const Note& note : notesOf(diagram)) {
        const auto same = [&](const Move& move) { return move.number == note.number; };
        if (std::ranges::none_of(moves, same))
            moves.push_back({note.number, Stone::None, note.cell});
    }
    std::ranges::stable_sort(moves, {}, &Move::number);
    const Move* previous = nullptr;
    for (Move& move : moves) {
        if (move.color == Stone::None && previous)
            move.color = (move.number - previous->number) % 2 == 0 ? previous->color : opposite(previous->color);
        else if (move.color == Stone::None)
            move.color = colorOfMove(diagram, move.number);
        previous = &move;
    }
    return moves;
}

int moveCount(const Diagram& diagram) {
    return static_cast<int>(movesOf(diagram).size());
}

Position positionAfter(const Diagram& diagram, int count) {
    Position position(diagram);
    for (const Move& move : movesOf(diagram)) {
        if (count-- <= 0)
            break;
        position.play(move.cell, move.color);
    }
    return position;
}

Diagram stepOf(const Diagram& diagram, int count) {
    const Position position = positionAfter(diagram, count);
    const bool stars = usesStars(diagram);
    Diagram step = diagram;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (diagram.points[cell].stone != Stone::None && position.at(cell) == Stone::None)
            setPoint(step, cell, emptyPoint(diagram, cell, stars));
    }
    for (const Move& move : movesOf(diagram)) {
        if (count-- > 0 && move.cell && position.at(*move.cell) == move.color &&
            step.points[*move.cell].number != move.number)
            setPoint(step, *move.cell, {.stone = move.color, .number = move.number});
    }
    return step;
}

void recordMove(Diagram& diagram, const Move& move) {
    if (move.cell && diagram.points[*move.cell].stone == Stone::None)
        setPoint(diagram, *move.cell, {.stone = move.color, .number = move.number});
    else
        addNotes(diagram, {{move.number, move.cell}});
}

Diagram branchAfter(const Diagram& diagram, int count) {
    const std::vector<Move> moves = movesOf(diagram);
    Diagram next = plainPosition(diagram, positionAfter(diagram, count));
    next.firstNumber = count == 0 ? diagram.firstNumber : moves[count - 1].number + 1;
    next.firstColor = count == 0 ? diagram.firstColor : opposite(moves[count - 1].color);
    return next;
}

Diagram followUp(const Diagram& diagram) {
    return branchAfter(diagram, moveCount(diagram));
}

Diagram withoutNumbers(const Diagram& diagram) {
    Diagram plain = diagram;
    removeNotes(plain);
    const Diagram end = followUp(diagram);
    for (const Cell cell : CellsOf(plain.points)) {
        Point& point = plain.points[cell];
        if (point.stone != end.points[cell].stone)
            point = end.points[cell];
        else if (point.isMove())
            point.number.reset();
    }
    std::erase_if(plain.links, [](const Link& link) { return link.symbol.isMove(); });
    plain.firstNumber = end.firstNumber;
    plain.firstColor = end.firstColor;
    return plain;
}

Diagram withoutMarks(const Diagram& diagram) {
    const std::vector<Note> notes = notesOf(diagram);
    const bool stars = usesStars(diagram);
    Diagram plain = diagram;
    plain.lines.clear();
    for (const Cell cell : CellsOf(plain.points)) {
        const Point& point = diagram.points[cell];
        const bool isNeeded = linkAt(diagram, cell) || std::ranges::any_of(notes, [&](const Note& note) {
                                  return note.cell == cell && !note.atMove;
                              });
        if (isNeeded || point.ground == Ground::Unknown || !(point.hasContent() || point.ground == Ground::Shaded))
            continue;
        const Point bare{.stone = point.stone, .number = point.isMove() ? point.number : std::nullopt};
        setPoint(plain, cell, bare.hasContent() ? bare : emptyPoint(diagram, cell, stars));
    }
    return plain;
}

Diagram withoutMoves(const Diagram& diagram) {
    Diagram problem = diagram;
    removeNotes(problem);
    return stepOf(problem, 0);
}

Diagram withoutSolution(const Diagram& diagram) {
    Diagram problem = withoutMoves(diagram);
    problem.lines.clear();
    return problem;
}

Diagram withFirstNumber(Diagram diagram, int number) {
    const int by = number - diagram.firstNumber;
    renumberNotes(diagram, by);
    changeMoves(diagram, [&](Point& point) { point.number = *point.number + by; });
    diagram.firstNumber = number;
    return diagram;
}

Diagram withFirstColor(Diagram diagram, Stone color) {
    if (color != diagram.firstColor)
        changeMoves(diagram, [](Point& point) { point.stone = opposite(point.stone); });
    diagram.firstColor = color;
    return diagram;
}

std::vector<Diagram> splitSequence(const Diagram& diagram, const Numbering& numbering) {
    const auto takes = [&](const Diagram& part, const Move& move) {
        return (numbering.limit == 0 ||
                (move.number < part.firstNumber + numbering.limit && move.color == colorOfMove(part, move.number))) &&
               numbering.admits(move.number, move.color, move.cell && part.points[*move.cell].stone != Stone::None);
    };
    std::vector<Diagram> run;
    Position position(diagram);
    int shift = 0;
    for (Move move : movesOf(diagram)) {
        move.number += shift;
        if (run.empty() || !takes(run.back(), move)) {
            const int number = numbering.firstNumberFor(move.number, move.color);
            shift += number - std::exchange(move.number, number);
            run.push_back(plainPosition(diagram, position));
            run.back().firstNumber = move.number;
            run.back().firstColor = move.color;
        }
        recordMove(run.back(), move);
        position.play(move.cell, move.color);
    }
    if (run.size() <= 1 && shift == 0)
        return {diagram};

    // Each part has made its own notes, with the marks that they need.
    Diagram annotated = diagram;
    removeNotes(annotated);
    Diagram& last = run.back();
    for (const Cell cell : CellsOf(diagram.points)) {
        const Point& point = annotated.points[cell];
        const Point& shown = last.points[cell];
        if (point.isMove() || shown.isMove() || shown.mark != Mark::None)
            continue;
        // Marks go to the last diagram, except that of a captured stone, which only the first one still shows.
        Diagram& holder = point.stone == shown.stone ? last : run.front();
        if (holder.points[cell].stone == point.stone && holder.points[cell].mark == Mark::None)
            holder.points[cell] = point;
    }
    const QString& caption = annotated.caption;
    last.caption =
        caption.isEmpty() || last.caption.isEmpty() ? caption + last.caption : caption + u'\n' + last.caption;
    last.lines = diagram.lines;
    last.links = diagram.links;
    return run;
}

} // namespace boardmark::go
