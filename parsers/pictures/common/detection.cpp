#include "parsers/pictures/common/detection.h"

#include "model/go/numbering.h"

namespace boardmark::pictures {

CellContent contentAt(const Diagram& diagram, Cell cell) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return position->squares[cell];
    go::Point point = std::get<go::Diagram>(diagram).points[cell];
    point.ground = go::Ground::Grid;
    return point;
}

Homography Detection::homography() const {
    return {corners, areaOf(diagram).size()};
}

Cell Detection::pictureCell(Cell cell) const {
    const auto* position = std::get_if<chess::Diagram>(&diagram);
    return position && position->reversed ? areaOf(diagram).bottomRight() - cell : cell;
}

void Detection::correct(Cell cell, const CellContent& content) {
    std::erase(doubtful, cell);
    if (auto* position = std::get_if<chess::Diagram>(&diagram)) {
        position->squares[cell] = std::get<chess::Code>(content);
        return;
    }
    auto& figure = std::get<go::Diagram>(diagram);
    figure.points[cell] = std::get<go::Point>(content);
    go::takeFirstMoveFromStones(figure);
}

} // namespace boardmark::pictures
