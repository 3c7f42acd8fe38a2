#include "model/go/diagram.h"

#include <algorithm>

namespace boardmark::go {

Qt::Edge opposite(Qt::Edge side) {
    switch (side) {
    case Qt::TopEdge: return Qt::BottomEdge;
    case Qt::RightEdge: return Qt::LeftEdge;
    case Qt::BottomEdge: return Qt::TopEdge;
    case Qt::LeftEdge: break;
    }
    return Qt::RightEdge;
}

Stone opposite(Stone stone) {
    switch (stone) {
    case Stone::Black: return Stone::White;
    case Stone::White: return Stone::Black;
    case Stone::HalfBlack: return Stone::HalfWhite;
    case Stone::HalfWhite: return Stone::HalfBlack;
    default: return stone;
    }
}

Edges impliedClosedSides(const Diagram& diagram, Cell cell) {
    const auto ifClosed = [&](Qt::Edge side) {
        const Cell neighbour = cell + towards(side);
        if (!diagram.points.contains(neighbour))
            return diagram.edges & side;
        return diagram.points[neighbour].ground == Ground::Edge ? Edges(side) : Edges();
    };
    return ifClosed(Qt::TopEdge) | ifClosed(Qt::RightEdge) | ifClosed(Qt::BottomEdge) | ifClosed(Qt::LeftEdge);
}

Edges closedSides(const Diagram& diagram, Cell cell) {
    const std::optional<Edges>& own = diagram.points[cell].closed;
    return own ? *own : impliedClosedSides(diagram, cell);
}

Edges expressibleSides(Edges closed) {
    for (const Qt::Edge side : {Qt::TopEdge, Qt::LeftEdge}) {
        if (closed.testFlag(side))
            closed.setFlag(opposite(side), false);
    }
    return closed;
}

const Link* linkAt(const Diagram& diagram, Cell cell) {
    const auto link = std::ranges::find(diagram.links, diagram.points[cell], &Link::symbol);
    return link == diagram.links.end() ? nullptr : &*link;
}

void setPoint(Diagram& diagram, Cell cell, Point point) {
    point.closed = point.hasGrid() ? diagram.points[cell].closed : std::nullopt;
    diagram.points[cell] = point;
    for (int x = cell.x() - 1; x >= 0 && diagram.points[{x, cell.y()}].ground == Ground::Missing; --x)
        diagram.points[{x, cell.y()}] = {};
}

Diagram withLabel(Diagram diagram, Cell cell, QStringView text) {
    const Point& old = diagram.points[cell];
    Point point{.stone = old.stone};
    if (old.isMove())
        point.number = old.number;
    else if (text.toUShort() > 0 && text.front().isDigit())
        point.number = text.toUShort();
    point.label = point.number && !old.isMove() ? Label() : Label::of(text);
    setPoint(diagram, cell, point);
    return diagram;
}

} // namespace boardmark::go
