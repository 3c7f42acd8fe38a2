#include "model/go/territory.h"

#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::go {

namespace {

struct Flood {
    std::vector<Cell> cells;
    /// The area reaches a side of the diagram that has no edge.
    bool open = false;
    bool meetsBlack = false;
    bool meetsWhite = false;

    bool meets(Stone color) const { return color == Stone::Black ? meetsBlack : meetsWhite; }
};

/// Spreads over empty points and stones of the colour `through`.
Flood flood(const Diagram& diagram, const Position& position, Cell start, Stone through) {
    Flood area{{start}};
    Grid<char> seen(diagram.columns(), diagram.rows());
    seen[start] = 1;
    for (size_t next = 0; next < area.cells.size(); ++next) {
        const Cell cell = area.cells[next];
        for (const Qt::Edge side : sides) {
            const Cell neighbour = cell + towards(side);
            if (closedSides(diagram, cell).testFlag(side))
                continue;
            if (!seen.contains(neighbour) || !diagram.points[neighbour].hasGrid()) {
                area.open = true;
            } else if (const Stone stone = position.at(neighbour); stone != Stone::None && stone != through) {
                area.meetsBlack = area.meetsBlack || stone == Stone::Black;
                area.meetsWhite = area.meetsWhite || stone == Stone::White;
            } else if (std::exchange(seen[neighbour], 1) == 0) {
                area.cells.push_back(neighbour);
            }
        }
    }
    return area;
}

/// Stones with an eye of their own count as dead only if the user clicks on them.
bool hasEye(const Diagram& diagram, const Position& position, const Flood& area, Stone owner) {
    Grid<char> tried(diagram.columns(), diagram.rows());
    for (const Cell cell : area.cells) {
        if (position.at(cell) != Stone::None || tried[cell])
            continue;
        const Flood space = flood(diagram, position, cell, Stone::None);
        if (!space.meets(owner))
            return true;
        for (const Cell part : space.cells)
            tried[part] = 1;
    }
    return false;
}

} // namespace

Mark substituteMarkFor(Mark territory, Stone on) {
    if (on != Stone::None)
        return Mark::Cross;
    return territory == Mark::BlackTerritory ? Mark::Square : Mark::Circle;
}

Result<Diagram> withTerritory(const Diagram& diagram, Cell cell, bool stars) {
    const Position position = positionAfter(diagram, moveCount(diagram));
    std::optional<Flood> best;
    Stone owner = Stone::None;
    for (const Stone color : {Stone::Black, Stone::White}) {
        const Stone stone = position.at(cell);
        if (!diagram.points[cell].hasGrid() || (stone != Stone::None && stone != opposite(color)))
            continue;
        Flood area = flood(diagram, position, cell, opposite(color));
        const bool encloses =
            !area.open && area.meets(color) && (stone != Stone::None || !hasEye(diagram, position, area, color));
        if (encloses && (!best || area.cells.size() < best->cells.size())) {
            best = std::move(area);
            owner = color;
        }
    }
    if (!best)
        return failure(Tr::tr("No colour encloses %1. If stones there are dead, click one of them.")
                           .arg(placeName(diagram, cell)));

    const Mark mark = owner == Stone::Black ? Mark::BlackTerritory : Mark::WhiteTerritory;
    // Numbers and letters are what the prose refers to, so they stay.
    std::erase_if(best->cells, [&](Cell at) { return diagram.points[at].number || diagram.points[at].label; });
    const bool clears = std::ranges::all_of(best->cells, [&](Cell at) {
        const Point& point = diagram.points[at];
        return point.mark == mark || point.mark == substituteMarkFor(mark, point.stone);
    });
    Diagram marked = diagram;
    for (const Cell at : best->cells) {
        const Point point{.stone = diagram.points[at].stone, .mark = clears ? Mark::None : mark};
        setPoint(marked, at, point.hasContent() ? point : emptyPoint(diagram, at, stars));
    }
    return marked;
}

QString territoryCountOf(const Diagram& diagram) {
    const Position position = positionAfter(diagram, moveCount(diagram));
    const auto countFor = [&](Stone owner, const QString& sentence) {
        const Mark mark = owner == Stone::Black ? Mark::BlackTerritory : Mark::WhiteTerritory;
        const auto isMarked = [&](Cell cell) {
            const Point& point = diagram.points[cell];
            return point.mark == mark || (point.mark == substituteMarkFor(mark, point.stone) && point.stone != owner);
        };
        Grid<char> counted(diagram.columns(), diagram.rows());
        qsizetype points = 0;
        qsizetype dead = 0;
        for (const Cell cell : CellsOf(diagram.points)) {
            if (counted[cell] || !isMarked(cell) || position.at(cell) == owner)
                continue;
            // Numbers and letters in a territory keep their places, and a square anywhere else is only a square.
            const Flood area = flood(diagram, position, cell, opposite(owner));
            const bool isTerritory = std::ranges::all_of(area.cells, [&](Cell at) {
                return isMarked(at) || diagram.points[at].number || diagram.points[at].label;
            });
            for (const Cell at : area.cells) {
                counted[at] = 1;
                points += isTerritory ? 1 : 0;
                dead += isTerritory && position.at(at) != Stone::None ? 1 : 0;
            }
        }
        return sentence.arg(points + dead).arg(points).arg(dead);
    };
    return countFor(Stone::Black, Tr::tr("Black has %1 (territory %2, dead stones %3).")) + u' ' +
           countFor(Stone::White, Tr::tr("White has %1 (territory %2, dead stones %3)."));
}

} // namespace boardmark::go
