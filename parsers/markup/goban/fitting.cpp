#include "parsers/markup/goban/fitting.h"

#include "model/go/numbering.h"
#include "model/text/tr.h"
#include "parsers/markup/goban/board_call.h"

namespace boardmark::goban {
namespace {

/// Removes one feature that no code has from a point, and returns the loss message. Nothing if the point fits.
std::optional<QString> simplify(go::Point& point) {
    using go::Mark;
    if (point.ground != go::Ground::Grid && point.ground != go::Ground::Star) {
        return std::exchange(point.ground, go::Ground::Grid) == go::Ground::Shaded
                   ? Tr::tr("The Goban template has no shading.")
                   : Tr::tr("The Goban template has no gaps in the board.");
    }
    if (point.stone > go::Stone::White) {
        point.stone = go::Stone::None;
        return Tr::tr("The Goban template has no half stones.");
    }
    const bool isStone = point.stone != go::Stone::None;
    if (point.number && !(isStone ? hasStone(*point.number, point.stone) : *point.number >= 1 && *point.number <= 9)) {
        point.number.reset();
        return Tr::tr("The Goban template numbers stones up to 100, and from 11 on only Black's odd and White's even.");
    }
    if (point.label != 0 &&
        (isStone || point.number || readCode(point.labelText()).point != go::Point{.label = point.label})) {
        point.label = 0;
        return Tr::tr("The Goban template has the letters A to I, on empty points.");
    }
    const bool hasPicture = isStone ? point.mark == Mark::Triangle || point.mark == Mark::Square
                                    : point.mark == Mark::Circle || point.mark == Mark::Cross;
    if (point.mark != Mark::None && (!hasPicture || point.number || point.label != 0)) {
        point.mark = Mark::None;
        return Tr::tr(
            "The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.");
    }
    return std::nullopt;
}

go::Point fitPoint(go::Point point, Cell cell, std::vector<Loss>& losses) {
    point.closed.reset();
    if (point.ground == go::Ground::Unknown) {
        losses.push_back({cell, Tr::tr("The wiki has no picture for this symbol."), true});
        return readCode(QString(point.labelText() + u'?')).point;
    }
    if (point.hasContent() && point.ground == go::Ground::Star)
        point.ground = go::Ground::Grid;
    if (point.label >= U'a' && point.label <= U'z')
        point.label = QChar::toUpper(point.label);
    while (const std::optional<QString> loss = simplify(point))
        losses.push_back({cell, *loss});
    return point;
}

void checkWhole(const go::Diagram& given, const go::Diagram& fitted, std::vector<Loss>& losses) {
    if (fitted.edges != given.edges)
        losses.push_back({{}, Tr::tr("The Goban template of 19 by 19 lines has all four edges.")});
    if (!given.caption.trimmed().isEmpty())
        losses.push_back({{}, Tr::tr("The Goban template has no caption: “%1”.").arg(given.caption.simplified())});
    if (!given.lines.empty())
        losses.push_back({given.lines.front().from, Tr::tr("The Goban template has no lines or arrows.")});
    if (!given.links.empty())
        losses.push_back({{}, Tr::tr("The Goban template has no links.")});
    if (given.coordinates)
        losses.push_back({{}, Tr::tr("The Goban template has no coordinates."), true});
    if (given.size != fitted.size && given.edges != go::allEdges)
        losses.push_back({{}, Tr::tr("The Goban template does not record the size of the whole board."), true});
    if (const QSize size = given.points.area().size(); !isUsualSize(size))
        losses.push_back(
            {{},
             Tr::tr("Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.")
                 .arg(nameFor(size)),
             true,
             true});
}

} // namespace

Fitted fit(const go::Diagram& given) {
    std::vector<Loss> losses;
    const go::Diagram plain = withPlainMarks(given, losses);
    const QSize size = plain.points.area().size();
    go::Diagram fitted{.points = plain.points, .edges = size == fullBoard ? go::allEdges : plain.edges};
    for (const Cell cell : CellsOf(fitted.points)) {
        go::Point& point = fitted.points[cell] = fitPoint(plain.points[cell], cell, losses);
        // The grid can stop inside the board, but not at a single point of an open side.
        const go::Edges inner = go::closedSides(plain, cell) & ~sidesOn(go::allEdges, size, cell);
        if (const go::Edges closed = inner | sidesOn(fitted.edges, size, cell);
            inner && plain.points[cell].hasGrid() && hasEdgeVariants(point) && go::expressibleSides(closed) == closed)
            point.closed = closed;
        if (point == go::Point() && hasOwnStar(size, cell))
            point.ground = go::Ground::Star;
    }
    go::takeFirstMoveFromStones(fitted);
    checkWhole(given, fitted, losses);
    return {std::move(fitted), std::move(losses)};
}

} // namespace boardmark::goban
