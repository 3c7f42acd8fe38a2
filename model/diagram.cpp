#include "model/diagram.h"

#include "model/go/coordinates.h"

namespace boardmark {

Game gameOf(const Diagram& diagram) {
    return std::holds_alternative<go::Diagram>(diagram) ? Game::Go : Game::Chess;
}

QRect areaOf(const Diagram& diagram) {
    return std::visit([](const auto& value) { return QRect(0, 0, value.columns(), value.rows()); }, diagram);
}

bool hasCell(const Diagram& diagram, Cell cell) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return position->board.hasSquare(cell);
    return std::get<go::Diagram>(diagram).points.contains(cell);
}

bool isOccupied(const Diagram& diagram, Cell cell) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return !position->squares[cell].empty();
    const go::Point& point = std::get<go::Diagram>(diagram).points[cell];
    return point.hasContent() || point.ground == go::Ground::Shaded;
}

bool sameCell(const Diagram& a, const Diagram& b, Cell cell) {
    if (a.index() != b.index() || areaOf(a) != areaOf(b))
        return false;
    if (const auto* position = std::get_if<chess::Diagram>(&a))
        return position->squares[cell] == std::get<chess::Diagram>(b).squares[cell];
    return std::get<go::Diagram>(a).points[cell] == std::get<go::Diagram>(b).points[cell];
}

QString cellName(const Diagram& diagram, Cell cell) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return position->board.squareName(cell);
    return go::placeName(std::get<go::Diagram>(diagram), cell);
}

std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name) {
    if (const auto cell = numberedCell(name))
        return hasCell(diagram, *cell) ? cell : std::nullopt;
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return position->board.squareNamed(name);
    return go::pointNamed(std::get<go::Diagram>(diagram), name);
}

} // namespace boardmark
