#include "model/games/shaping.h"

#include "model/chess/cells.h"
#include "model/chess/fields.h"
#include "model/chess/marks.h"
#include "model/chess/shaping.h"
#include "model/go/cells.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"

namespace boardmark {

Result<Diagram> rotated(const Diagram& diagram, int quarters) {
    // A half turn is two reflections, and so is possible on every board.
    const Diagram halfTurned = quarters >= 2 ? mirrored(mirrored(diagram, Qt::Horizontal), Qt::Vertical) : diagram;
    if (quarters % 2 == 0)
        return halfTurned;
    const auto result =
        std::visit([](const auto& own) -> std::optional<Diagram> { return rotatedClockwise(own); }, halfTurned);
    if (!result)
        return failure(Tr::tr("Only a square board can be rotated."));
    return *result;
}

Diagram mirrored(const Diagram& diagram, Qt::Orientation along) {
    return std::visit([&](const auto& own) { return Diagram(mirrored(own, along)); }, diagram);
}

Diagram withColorsSwapped(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(withColorsSwapped(own)); }, diagram);
}

QRect contentArea(const Diagram& diagram) {
    return std::visit([](const auto& own) { return contentArea(own); }, diagram);
}

std::optional<Diagram> withView(const Diagram& diagram, QRect area) {
    const auto* position = std::get_if<chess::Diagram>(&diagram);
    return position ? std::optional<Diagram>(chess::withView(*position, area)) : std::nullopt;
}

Result<Diagram> cropped(const Diagram& diagram, QRect area) {
    return std::visit([&](const auto& own) -> Result<Diagram> { return cropped(own, area); }, diagram);
}

void cropToCommonArea(const std::vector<Diagram*>& diagrams) {
    QRect area;
    for (const Diagram* diagram : diagrams) {
        const auto* board = std::get_if<go::Diagram>(diagram);
        const auto isUsed = [](const go::Point& point) { return point.hasContent(); };
        if (board && sameShape(*diagram, *diagrams.front()) && std::ranges::any_of(board->points, isUsed))
            area |= contentArea(*board);
    }
    // In reverse, since the others are compared with the first one's original size.
    for (auto diagram = diagrams.rbegin(); diagram != diagrams.rend() && !area.isEmpty(); ++diagram) {
        if (auto* board = std::get_if<go::Diagram>(*diagram))
            *board = go::reframed(*board, sameShape(**diagram, *diagrams.front()) ? area : contentArea(*board));
    }
}

QStringList cropLosses(const Diagram& diagram, QRect area) {
    return std::visit([&](const auto& own) { return cropLosses(own, area); }, diagram);
}

Diagram thumbnailOf(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(thumbnailOf(own)); }, diagram);
}

Diagram withoutMarks(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(withoutMarks(own)); }, diagram);
}

Diagram withNumbersOf(const Diagram& numbered, Diagram position) {
    auto* board = std::get_if<go::Diagram>(&position);
    for (const Cell cell : CellsOf(board && sameShape(numbered, position) ? areaOf(position) : QRect())) {
        const go::Point& point = std::get<go::Diagram>(numbered).points[cell];
        if (point.isMove() && board->points[cell] == go::Point{.stone = point.stone})
            board->points[cell].number = point.number;
    }
    return position;
}

Diagram withoutSolution(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(withoutSolution(own)); }, diagram);
}

bool hasCoordinates(const Diagram& diagram) {
    return std::visit([](const auto& own) { return hasCoordinates(own); }, diagram);
}

Diagram withCoordinates(const Diagram& diagram, bool shown) {
    return std::visit([&](const auto& own) { return Diagram(withCoordinates(own, shown)); }, diagram);
}

Diagram normalizeEdit(const Diagram& before, const Diagram& after) {
    return visitBoth([](const auto& old, const auto& own) { return Diagram(normalizeEdit(old, own)); }, before, after);
}

Diagram withOptionsOf(const Diagram& diagram, const Diagram& neighbour) {
    return visitBoth([](const auto& own, const auto& other) { return Diagram(withOptionsOf(own, other)); }, diagram,
                     neighbour);
}

Diagram regionOf(const Diagram& diagram, QRect area) {
    return std::visit([&](const auto& own) { return Diagram(regionOf(own, area)); }, diagram);
}

Diagram withRegionCleared(const Diagram& diagram, QRect area, bool stars) {
    return std::visit([&](const auto& own) { return Diagram(withRegionCleared(own, area, stars)); }, diagram);
}

Result<Diagram> withRegionPasted(const Diagram& diagram, const Diagram& region, Cell topLeft) {
    const auto paste = [&](const auto& own, const auto& part) -> Result<Diagram> {
        if (auto pasted = withRegionPasted(own, part, topLeft))
            return Diagram(std::move(*pasted));
        return failure(Tr::tr("The selection does not fit there."));
    };
    return visitBoth(paste, diagram, region);
}

Result<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars) {
    return withRegionPasted(withRegionCleared(diagram, area, stars), regionOf(diagram, area), area.topLeft() + by);
}

} // namespace boardmark
