#include "model/go/shaping.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::go {
namespace {

QRect occupiedArea(const Diagram& diagram) {
    QRect area;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const Point& point = diagram.points[cell]; point.hasContent() || point.ground == Ground::Shaded)
            area |= QRect(cell, cell);
    }
    for (const Line& line : diagram.lines)
        area |= areaBetween(line.from, line.to);
    return area;
}

/// Maps the lines, the anchors and the coordinates in notes to their new points in `after`.
template <typename Map>
void carryReferences(const Diagram& before, Diagram& after, Map map) {
    for (Line& line : after.lines) {
        line.from = map(line.from);
        line.to = map(line.to);
    }
    for (Cell& anchor : after.anchors.value)
        anchor = map(anchor);
    std::erase_if(after.lines, [&](const Line& line) {
        return !after.points.contains(line.from) || !after.points.contains(line.to);
    });
    Replacements places;
    for (const Note& note : notesOf(before)) {
        if (!note.cell)
            continue;
        const QStringView text = note.range.in(before.caption);
        const QStringView place = text.sliced(text.lastIndexOf(u' ') + 1);
        const Cell cell = map(*note.cell);
        if (!after.points.contains(cell) || !placeNamed(before, place))
            continue;
        places.push_back({{note.range.end - static_cast<int>(place.size()), note.range.end},
                          place.contains(u':') ? cellNumbers(cell) : placeName(after, cell)});
    }
    after.caption = applied(before.caption, places);
}

/// Cuts `area` out of a board of size `board` on which the diagram's upper left point lies at `origin`.
Diagram placed(const Diagram& diagram, QSize board, Cell origin, QRect area) {
    Diagram result = diagram;
    result.points = {area.width(), area.height()};
    result.edges = {};
    result.edges.setFlag(Qt::LeftEdge, area.left() == 0);
    result.edges.setFlag(Qt::TopEdge, area.top() == 0);
    result.edges.setFlag(Qt::RightEdge, area.right() == board.width() - 1);
    result.edges.setFlag(Qt::BottomEdge, area.bottom() == board.height() - 1);
    // The markup stores one board size. It is needed for the columns without a left edge, the rows without a bottom.
    if (result.edges == allEdges)
        result.size = defaultSize;
    else if (result.edges.testFlags(Qt::LeftEdge | Qt::RightEdge) || !result.edges.testFlag(Qt::BottomEdge))
        result.size = board.height();
    else
        result.size = board.width();

    const bool stars = usesStars(diagram);
    const Cell shift = origin - area.topLeft();
    for (const Cell cell : CellsOf(result.points)) {
        if (diagram.points.contains(cell - shift) && diagram.points[cell - shift].ground != Ground::Missing)
            result.points[cell] = diagram.points[cell - shift];
        else if (stars && isStarPoint(board, area.topLeft() + cell))
            result.points[cell].ground = Ground::Star;
    }
    carryReferences(diagram, result, [&](Cell cell) { return cell + shift; });
    return result;
}

/// `turn` gives the side that each of `sides` becomes.
template <typename Map>
Diagram transformed(const Diagram& diagram, QSize size, Map map, const std::array<Qt::Edge, 4>& turn) {
    constexpr std::array<Mark, 4> arrows{Mark::Up, Mark::Right, Mark::Down, Mark::Left};
    const auto turned = [&](Edges edges) {
        Edges result;
        for (size_t i = 0; i < sides.size(); ++i)
            result.setFlag(turn[i], edges.testFlag(sides[i]));
        return result;
    };
    Diagram result = diagram;
    result.points = {size.width(), size.height()};
    result.edges = turned(diagram.edges);
    for (const Cell cell : CellsOf(diagram.points)) {
        Point point = diagram.points[cell];
        if (point.ground == Ground::Missing)
            point.ground = Ground::Blank;
        if (point.closed)
            point.closed = turned(*point.closed);
        if (const auto* arrow = std::ranges::find(arrows, point.mark); arrow != arrows.end())
            point.mark = arrows[std::ranges::find(sides, turn[arrow - arrows.begin()]) - sides.begin()];
        result.points[map(cell)] = point;
    }
    carryReferences(diagram, result, map);
    return result;
}

} // namespace

Diagram reframed(const Diagram& diagram, QRect area) {
    const QSize board = boardSize(diagram);
    const Cell origin = originOf(diagram);
    const QRect onBoard = area.translated(origin) & QRect({0, 0}, board);
    return onBoard.isEmpty() ? diagram : placed(diagram, board, origin, onBoard);
}

QRect contentArea(const Diagram& diagram) {
    constexpr int margin = 2;
    constexpr int nearEdge = 2;
    const QRect all = diagram.points.area();
    const QRect occupied = occupiedArea(diagram);
    if (occupied.isEmpty())
        return all;
    QRect area = occupied.adjusted(-margin, -margin, margin, margin) & all;
    if (diagram.edges.testFlag(Qt::LeftEdge) && area.left() <= nearEdge)
        area.setLeft(0);
    if (diagram.edges.testFlag(Qt::TopEdge) && area.top() <= nearEdge)
        area.setTop(0);
    if (diagram.edges.testFlag(Qt::RightEdge) && all.right() - area.right() <= nearEdge)
        area.setRight(all.right());
    if (diagram.edges.testFlag(Qt::BottomEdge) && all.bottom() - area.bottom() <= nearEdge)
        area.setBottom(all.bottom());
    return area;
}

QStringList cropLosses(const Diagram& diagram, QRect area) {
    QStringList losses;
    for (const Line& line : diagram.lines) {
        if (area.contains(line.from) != area.contains(line.to))
            losses += Tr::tr("The line from %1 to %2 loses an end, and is removed.")
                          .arg(placeName(diagram, line.from), placeName(diagram, line.to));
    }
    return losses;
}

std::optional<Diagram> withBoardSize(const Diagram& diagram, int size) {
    const QRect occupied = occupiedArea(diagram);
    // The position keeps its distance from the edge it is nearer to.
    const auto offset = [&](Qt::Edge near, int shown, int first, int last) {
        const bool hasNear = diagram.edges.testFlag(near);
        const bool hasFar = diagram.edges.testFlag(opposite(near));
        if (hasNear && hasFar)
            return !occupied.isEmpty() && first > shown - 1 - last ? size - shown : 0;
        if (hasNear)
            return 0;
        return hasFar ? size - shown : (size - shown) / 2;
    };
    const Cell origin(offset(Qt::LeftEdge, diagram.columns(), occupied.left(), occupied.right()),
                      offset(Qt::TopEdge, diagram.rows(), occupied.top(), occupied.bottom()));
    const QRect board(0, 0, size, size);
    if (!occupied.isEmpty() && !board.contains(occupied.translated(origin)))
        return std::nullopt;

    QRect area = diagram.points.empty() ? board : diagram.points.area().translated(origin) & board;
    if (diagram.edges.testFlags(Qt::LeftEdge | Qt::RightEdge))
        area = {0, area.top(), size, area.height()};
    if (diagram.edges.testFlags(Qt::TopEdge | Qt::BottomEdge))
        area = {area.left(), 0, area.width(), size};
    Diagram result = placed(diagram, board.size(), origin, area);
    if (usesStars(diagram)) {
        for (const Cell cell : CellsOf(result.points)) {
            Point& point = result.points[cell];
            if (point == Point{} || point.ground == Ground::Star)
                point.ground = isStarPoint(board.size(), area.topLeft() + cell) ? Ground::Star : Ground::Grid;
        }
    }
    return result;
}

Diagram rotatedClockwise(const Diagram& diagram) {
    return transformed(diagram, {diagram.rows(), diagram.columns()},
                       [&](Cell cell) { return Cell(diagram.rows() - 1 - cell.y(), cell.x()); },
                       {Qt::RightEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::TopEdge});
}

Diagram mirrored(const Diagram& diagram, Qt::Orientation along) {
    const QSize size = diagram.points.area().size();
    if (along == Qt::Horizontal) {
        return transformed(diagram, size, [&](Cell cell) { return Cell(size.width() - 1 - cell.x(), cell.y()); },
                           {Qt::TopEdge, Qt::LeftEdge, Qt::BottomEdge, Qt::RightEdge});
    }
    return transformed(diagram, size, [&](Cell cell) { return Cell(cell.x(), size.height() - 1 - cell.y()); },
                       {Qt::BottomEdge, Qt::RightEdge, Qt::TopEdge, Qt::LeftEdge});
}

Diagram withColorsSwapped(Diagram diagram) {
    for (Point& point : diagram.points) {
        point.stone = opposite(point.stone);
        if (point.isTerritory())
            point.mark = point.mark == Mark::BlackTerritory ? Mark::WhiteTerritory : Mark::BlackTerritory;
    }
    for (Link& link : diagram.links)
        link.symbol.stone = opposite(link.symbol.stone);
    diagram.firstColor = opposite(diagram.firstColor);
    return diagram;
}

} // namespace boardmark::go
