// Plays stones and captures them.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::go {

/// Stones on a board under the rules of Go. A side without an edge, and a blank point, count as liberties.
class Position {
public:
    enum class Legality { Legal, Occupied, Suicide, Ko };

    /// The diagram's board with its unnumbered stones.
    explicit Position(const Diagram& diagram);

    Stone at(Cell cell) const { return m_stones[cell]; }
    const Grid<Stone>& stones() const { return m_stones; }

    /// Adds or removes a stone without capturing.
    void set(Cell cell, Stone stone);
    Legality legality(Cell cell, Stone color) const;
    /// Plays a move, legal or not, and returns the stones that it captures, by suicide too. `nullopt` is a pass.
    std::vector<Cell> play(std::optional<Cell> point, Stone color);

private:
    /// The group at `start` if it has no liberties, or else an empty list.
    std::vector<Cell> deadGroup(Cell start) const;

    struct Ko {
        Cell cell;
        Stone barred;
    };

    Grid<Stone> m_stones;
    Grid<Edges> m_closed;
    std::optional<Ko> m_ko;
};

} // namespace boardmark::go
