#include "model/go/position.h"

namespace boardmark::go {

Position::Position(const Diagram& diagram)
    : m_stones(diagram.columns(), diagram.rows()), m_closed(diagram.columns(), diagram.rows()) {
    for (const Cell cell : CellsOf(diagram.points)) {
        const Point& point = diagram.points[cell];
        m_stones[cell] = point.isMove() ? Stone::None : point.stone;
        m_closed[cell] = closedSides(diagram, cell);
    }
}

void Position::set(Cell cell, Stone stone) {
    m_stones[cell] = stone;
    m_ko.reset();
}

Position::Legality Position::legality(Cell cell, Stone color) const {
    if (m_stones[cell] != Stone::None)
        return Legality::Occupied;
    if (m_ko && m_ko->cell == cell && m_ko->barred == color)
        return Legality::Ko;
    Position after = *this;
    after.play(cell, color);
    return after.at(cell) == color ? Legality::Legal : Legality::Suicide;
}

std::vector<Cell> Position::play(std::optional<Cell> point, Stone color) {
    m_ko.reset();
    if (!point)
        return {};
    const Cell cell = *point;
    set(cell, color);
    std::vector<Cell> captured;
    for (const Qt::Edge side : sides) {
        const Cell neighbour = cell + towards(side);
        if (m_closed[cell].testFlag(side) || !m_stones.contains(neighbour) || m_stones[neighbour] != opposite(color))
            continue;
        for (const Cell dead : deadGroup(neighbour)) {
            m_stones[dead] = Stone::None;
            captured.push_back(dead);
        }
    }
    if (captured.empty()) {
        captured = deadGroup(cell);
        for (const Cell dead : captured)
            m_stones[dead] = Stone::None;
    } else if (captured.size() == 1) {
        // It is a ko if putting the captured stone back would take just the new one.
        m_stones[captured.front()] = opposite(color);
        if (deadGroup(cell).size() == 1)
            m_ko = Ko{captured.front(), opposite(color)};
        m_stones[captured.front()] = Stone::None;
    }
    return captured;
}

std::vector<Cell> Position::deadGroup(Cell start) const {
    std::vector<Cell> group{start};
    Grid<char> seen(m_stones.columns(), m_stones.rows());
    seen[start] = 1;
    for (size_t next = 0; next < group.size(); ++next) {
        const Cell cell = group[next];
        for (const Qt::Edge side : sides) {
            if (m_closed[cell].testFlag(side))
                continue;
            const Cell neighbour = cell + towards(side);
            if (!m_stones.contains(neighbour) || m_stones[neighbour] == Stone::None)
                return {};
            if (m_stones[neighbour] == m_stones[start] && !seen[neighbour]) {
                seen[neighbour] = 1;
                group.push_back(neighbour);
            }
        }
    }
    return group;
}

} // namespace boardmark::go
