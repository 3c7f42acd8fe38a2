#include "model/go/cells.h"

#include "model/go/coordinates.h"
#include "model/go/shaping.h"

namespace boardmark::go {

bool hasCell(const Diagram& diagram, Cell cell) {
    return diagram.points.contains(cell);
}

bool isOccupied(const Diagram& diagram, Cell cell) {
    const Point& point = diagram.points[cell];
    return point.hasContent() || point.ground == Ground::Shaded;
}

bool sameCell(const Diagram& a, const Diagram& b, Cell cell) {
    return a.points[cell] == b.points[cell];
}

bool differsInCellsOnly(Diagram before, const Diagram& after) {
    before.points = after.points;
    return before == after;
}

QString cellName(const Diagram& diagram, Cell cell) {
    return placeName(diagram, cell);
}

std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name) {
    return placeNamed(diagram, name);
}

Diagram regionOf(const Diagram& diagram, QRect area) {
    Diagram region = reframed(diagram, area);
    region.caption.clear();
    return region;
}

Diagram withRegionCleared(Diagram diagram, QRect area, bool stars) {
    const Cell origin = originOf(diagram);
    for (const Cell cell : CellsOf(area)) {
        const bool star = stars && isStarPoint(boardSize(diagram), origin + cell);
        if (isOccupied(diagram, cell))
            setPoint(diagram, cell, {.ground = star ? Ground::Star : Ground::Grid});
    }
    std::erase_if(diagram.lines, [&](const Line& line) { return area.contains(areaBetween(line.from, line.to)); });
    return diagram;
}

std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft) {
    for (const Cell cell : CellsOf(region.points)) {
        if (!isOccupied(region, cell))
            continue;
        if (!hasCell(diagram, topLeft + cell))
            return std::nullopt;
        setPoint(diagram, topLeft + cell, region.points[cell]);
    }
    for (Line line : region.lines) {
        line.from += topLeft;
        line.to += topLeft;
        if (!hasCell(diagram, line.from) || !hasCell(diagram, line.to))
            return std::nullopt;
        diagram.lines.push_back(line);
    }
    return diagram;
}

} // namespace boardmark::go
