#include "model/chess/shaping.h"

#include "model/chess/cells.h"
#include "model/tr.h"

namespace boardmark::chess {
namespace {

bool isOneRectangle(const Board& board) {
    return board.levels() == 1 && board.rim() == 0;
}

/// Moves every square within its level. `map` takes and gives offsets from the level's centre, doubled to stay whole.
template <typename Map>
Diagram transformed(const Diagram& diagram, Map map) {
    const int levelRows = diagram.rows() / diagram.board.levels();
    Diagram result = diagram;
    for (const Cell cell : diagram.board.squares()) {
        const QPoint centre(diagram.columns() - 1, cell.y() / levelRows * levelRows * 2 + levelRows - 1);
        Code code = diagram.squares[cell];
        if (const MarkType* mark = code.markType())
            code = arrowCode(map(mark->direction), mark->bothWays).value_or(code);
        result.squares[(map(cell * 2 - centre) + centre) / 2] = code;
    }
    return result;
}

} // namespace

Diagram mirrored(const Diagram& diagram, Qt::Orientation along) {
    const int flipX = along == Qt::Horizontal ? -1 : 1;
    return transformed(diagram, [&](QPoint point) { return QPoint(point.x() * flipX, point.y() * -flipX); });
}

std::optional<Diagram> rotatedClockwise(const Diagram& diagram) {
    if (diagram.board.files != diagram.board.ranks)
        return std::nullopt;
    return transformed(diagram, [](QPoint point) { return QPoint(-point.y(), point.x()); });
}

Diagram withColorsSwapped(Diagram diagram) {
    for (Code& code : diagram.squares)
        code = code.otherColor();
    return diagram;
}

QRect contentArea(const Diagram& diagram) {
    QRect area;
    for (const Cell cell : CellsOf(diagram.squares)) {
        if (isOccupied(diagram, cell))
            area |= QRect(cell, cell);
    }
    const QRect all = diagram.squares.area();
    return area.isEmpty() || !isOneRectangle(diagram.board) ? all : area.adjusted(-1, -1, 1, 1) & all;
}

Result<Diagram> cropped(const Diagram& diagram, QRect area) {
    if (area == diagram.squares.area())
        return diagram;
    if (!isOneRectangle(diagram.board))
        return failure(Tr::tr("Only a plain rectangular board can be cropped."));
    const Diagram region = regionOf(diagram, area);
    Diagram result = diagram;
    result.board = region.board;
    result.squares = region.squares;
    return result;
}

QStringList cropLosses(const Diagram& diagram, QRect area) {
    if (area.bottomLeft() == diagram.squares.area().bottomLeft())
        return {};
    return {Tr::tr("The squares get new names: %1 becomes a1.").arg(cellName(diagram, area.bottomLeft()))};
}

Diagram styledLike(Diagram diagram, const Diagram& neighbour) {
    if (diagram.board == Board() && neighbour.board.family == Family::Small)
        diagram.board = neighbour.board;
    diagram.alignment = neighbour.alignment;
    diagram.labels = neighbour.labels;
    diagram.size = neighbour.size;
    diagram.fenArgument = neighbour.fenArgument;
    return diagram;
}

} // namespace boardmark::chess
