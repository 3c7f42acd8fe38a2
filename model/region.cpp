#include "model/region.h"

#include "model/go/coordinates.h"
#include "model/go/shaping.h"

namespace boardmark {

Diagram regionOf(const Diagram& diagram, QRect area) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram)) {
        auto region = chess::Diagram::empty(chess::Board::sized(area.width(), area.height()));
        for (const Cell cell : CellsOf(area))
            region.squares[cell - area.topLeft()] = position->squares[cell];
        return region;
    }
    go::Diagram region = go::reframed(std::get<go::Diagram>(diagram), area);
    region.caption.clear();
    return region;
}

Diagram withRegionCleared(Diagram diagram, QRect area, bool stars) {
    if (auto* position = std::get_if<chess::Diagram>(&diagram)) {
        for (const Cell cell : CellsOf(area))
            position->squares[cell] = {};
        return diagram;
    }
    auto& position = std::get<go::Diagram>(diagram);
    const Cell origin = go::originOf(position);
    for (const Cell cell : CellsOf(area)) {
        const bool star = stars && go::isStarPoint(go::boardSize(position), origin + cell);
        if (isOccupied(diagram, cell))
            go::setPoint(position, cell, {.ground = star ? go::Ground::Star : go::Ground::Grid});
    }
    std::erase_if(position.lines, [&](const go::Line& line) { return area.contains(areaBetween(line.from, line.to)); });
    return diagram;
}

std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft) {
    auto* goPosition = std::get_if<go::Diagram>(&diagram);
    for (const Cell cell : CellsOf(areaOf(region))) {
        if (!isOccupied(region, cell))
            continue;
        if (!hasCell(diagram, topLeft + cell))
            return std::nullopt;
        if (goPosition)
            go::setPoint(*goPosition, topLeft + cell, std::get<go::Diagram>(region).points[cell]);
        else
            std::get<chess::Diagram>(diagram).squares[topLeft + cell] = std::get<chess::Diagram>(region).squares[cell];
    }
    if (goPosition) {
        for (go::Line line : std::get<go::Diagram>(region).lines) {
            line.from += topLeft;
            line.to += topLeft;
            if (!hasCell(diagram, line.from) || !hasCell(diagram, line.to))
                return std::nullopt;
            goPosition->lines.push_back(line);
        }
    }
    return diagram;
}

std::optional<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars) {
    return withRegionPasted(withRegionCleared(diagram, area, stars), regionOf(diagram, area), area.topLeft() + by);
}

} // namespace boardmark
