#include "model/go/description.h"

#include "model/board/listing.h"
#include "model/go/cells.h"
#include "model/go/sequence.h"

namespace boardmark::go {
namespace {

QString stoneName(Stone stone) {
    switch (stone) {
    case Stone::Black: return Tr::tr("black stone");
    case Stone::White: return Tr::tr("white stone");
    case Stone::Half: return Tr::tr("half black, half white stone");
    case Stone::HalfBlack: return Tr::tr("half a black stone");
    case Stone::HalfWhite: return Tr::tr("half a white stone");
    case Stone::None: break;
    }
    return {};
}

QString markName(Mark mark) {
    switch (mark) {
    case Mark::Circle: return Tr::tr("circle");
    case Mark::Square: return Tr::tr("square");
    case Mark::Triangle: return Tr::tr("triangle");
    case Mark::Cross: return Tr::tr("cross");
    case Mark::Diamond: return Tr::tr("diamond");
    case Mark::Up: return Tr::tr("arrow up");
    case Mark::Down: return Tr::tr("arrow down");
    case Mark::Left: return Tr::tr("arrow left");
    case Mark::Right: return Tr::tr("arrow right");
    case Mark::BlackTerritory: return Tr::tr("Black's territory");
    case Mark::WhiteTerritory: return Tr::tr("White's territory");
    case Mark::None: break;
    }
    return {};
}

/// Takes a long run of plain moves that alternate off the board, and lists them in a sentence.
QString takeMoveList(Diagram& diagram) {
    constexpr size_t fewestMoves = 5;
    const std::vector<Move> moves = movesOf(diagram);
    const auto breaks = [](const Move& a, const Move& b) { return b.number != a.number + 1 || b.color == a.color; };
    if (moves.size() < fewestMoves || std::ranges::adjacent_find(moves, breaks) != moves.end())
        return {};
    QStringList names;
    for (const Move& move : moves) {
        names += move.cell ? cellName(diagram, *move.cell) : Tr::tr("passes");
        if (move.cell && diagram.points[*move.cell] == Point{.stone = move.color, .number = move.number})
            diagram.points[*move.cell] = {};
    }
    const QString pattern = moves.front().color == Stone::Black ? Tr::tr("Moves %1 to %2, Black first: %3.")
                                                                : Tr::tr("Moves %1 to %2, White first: %3.");
    return u' ' + pattern.arg(moves.front().number).arg(moves.back().number).arg(names.join(u", "));
}

} // namespace

QString describePoint(const Point& point) {
    switch (point.ground) {
    case Ground::Star: return Tr::tr("star point");
    case Ground::Shaded: return Tr::tr("shaded");
    case Ground::Blank:
    case Ground::Missing: return Tr::tr("blank");
    case Ground::Edge: return Tr::tr("inner edge");
    case Ground::Unknown: return Tr::tr("unknown symbol %1").arg(point.labelText());
    case Ground::Grid: break;
    }
    QString text = stoneName(point.stone);
    const auto add = [&](const QString& part) { text.append(text.isEmpty() ? u"" : u", ").append(part); };
    if (point.mark != Mark::None)
        add(markName(point.mark));
    if (point.number)
        add((point.isMove() ? Tr::tr("move %1") : Tr::tr("number %1")).arg(QString::number(*point.number)));
    if (point.label)
        add(Tr::tr("letter %1").arg(point.labelText()));
    if (point.dimmed)
        add(Tr::tr("shaded"));
    return text.isEmpty() ? Tr::tr("empty") : text;
}

QString describeContent(const Diagram& diagram, Cell cell) {
    const Link* link = linkAt(diagram, cell);
    return describePoint(diagram.points[cell]) + (link ? ", " + Tr::tr("link to %1").arg(link->target) : QString());
}

Captions captionsOf(const Diagram& diagram) {
    return {.footer = styledPlainText(diagram.caption)};
}

Diagram withCaption(Diagram diagram, const QString& text) {
    diagram.caption = text;
    return diagram;
}

QString kindName(const Diagram& /*diagram*/) {
    return Tr::tr("Go diagram");
}

QString describe(const Diagram& diagram) {
    const auto rankOf = [](const Point& point) {
        return std::tuple(point.labelText(), point.mark, point.number, point.stone);
    };
    Diagram rest = diagram;
    const QString moves = takeMoveList(rest);
    const bool hasRest = moves.isEmpty() || std::ranges::any_of(rest.points, &Point::hasContent);
    QString text = Tr::tr("Go diagram, %1 by %2 points.").arg(diagram.columns()).arg(diagram.rows()) +
                   (hasRest ? describeOccupiedCells(rest, rest.points, describePoint, rankOf) : QString()) + moves;
    for (const Line& line : diagram.lines) {
        const QString pattern =
            line.kind == Line::Kind::Arrow ? Tr::tr("Arrow from %1 to %2.") : Tr::tr("Line from %1 to %2.");
        text += u' ' + pattern.arg(cellName(diagram, line.from), cellName(diagram, line.to));
    }
    return text;
}

} // namespace boardmark::go
