#include "model/chess/cells.h"

namespace boardmark::chess {

bool hasCell(const Diagram& diagram, Cell cell) {
    return diagram.board.hasSquare(cell);
}

bool isOccupied(const Diagram& diagram, Cell cell) {
    return !diagram.squares[cell].empty();
}

bool sameCell(const Diagram& a, const Diagram& b, Cell cell) {
    return a.squares[cell] == b.squares[cell];
}

bool differsInCellsOnly(Diagram before, const Diagram& after) {
    before.squares = after.squares;
    before.fenFields = after.fenFields;
    return before == after;
}

QString cellName(const Diagram& diagram, Cell cell) {
    return diagram.board.squareName(cell);
}

std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name) {
    if (const auto cell = numberedCell(name))
        return hasCell(diagram, *cell) ? cell : std::nullopt;
    return diagram.board.squareNamed(name);
}

Diagram regionOf(const Diagram& diagram, QRect area) {
    Diagram region = Diagram::empty(Board::sized(area.width(), area.height()));
    for (const Cell cell : CellsOf(area))
        region.squares[cell - area.topLeft()] = diagram.squares[cell];
    return region;
}

Diagram withRegionCleared(Diagram diagram, QRect area, bool /*stars*/) {
    for (const Cell cell : CellsOf(area))
        diagram.squares[cell] = {};
    std::erase_if(diagram.overlays.items,
                  [&](const Overlay& overlay) { return area.contains(overlay.from) && area.contains(overlay.to); });
    return diagram;
}

std::optional<Diagram> withRegionPasted(Diagram diagram, const Diagram& region, Cell topLeft) {
    for (const Cell cell : CellsOf(region.squares)) {
        if (!isOccupied(region, cell))
            continue;
        if (!hasCell(diagram, topLeft + cell))
            return std::nullopt;
        diagram.squares[topLeft + cell] = region.squares[cell];
    }
    return diagram;
}

} // namespace boardmark::chess
