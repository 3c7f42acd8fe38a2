#include "model/games/diagram.h"

#include "model/chess/cells.h"
#include "model/go/cells.h"
#include "model/go/coordinates.h"

namespace boardmark {

Game gameOf(const Diagram& diagram) {
    return static_cast<Game>(diagram.index());
}

QRect areaOf(const Diagram& diagram) {
    return std::visit([](const auto& own) { return QRect(0, 0, own.columns(), own.rows()); }, diagram);
}

bool hasCell(const Diagram& diagram, Cell cell) {
    return std::visit([&](const auto& own) { return hasCell(own, cell); }, diagram);
}

bool isOccupied(const Diagram& diagram, Cell cell) {
    return std::visit([&](const auto& own) { return isOccupied(own, cell); }, diagram);
}

bool usesStars(const Diagram& diagram) {
    return std::visit([](const auto& own) { return usesStars(own); }, diagram);
}

bool sameShape(const Diagram& a, const Diagram& b) {
    return gameOf(a) == gameOf(b) && areaOf(a) == areaOf(b);
}

bool sameCell(const Diagram& a, const Diagram& b, Cell cell) {
    return sameShape(a, b) && visitBoth([&](const auto& x, const auto& y) { return sameCell(x, y, cell); }, a, b);
}

bool differsInCellsOnly(const Diagram& a, const Diagram& b) {
    return sameShape(a, b) && visitBoth([](const auto& x, const auto& y) { return differsInCellsOnly(x, y); }, a, b);
}

QString cellName(const Diagram& diagram, Cell cell) {
    return std::visit([&](const auto& own) { return cellName(own, cell); }, diagram);
}

std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name) {
    return std::visit([&](const auto& own) { return cellNamed(own, name); }, diagram);
}

} // namespace boardmark
