// The shapes of chess boards, and the names of their squares.
#pragma once

#include "model/board/grid.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <span>

namespace boardmark::chess {

enum class Family : std::uint8_t { Standard, Small, Sized, Chaturanga, Mutation, Omega, Raumschach, Alice, Bughouse };
enum class Coloring : std::uint8_t { Checkered, Plain, Zones };

/// One row of the table of boards.
struct BoardType {
    Family family;
    QStringView name; ///< of its template on the English Wikipedia
    int files;
    int ranks;
    QStringView levels; ///< a letter for each level, in the order they are written
    Coloring coloring;
    int cellPixels; ///< the template's default square size
};

std::span<const BoardType> boardTypes();

/// A board stored as one grid, with its levels stacked vertically. Omega chess adds a ring of cells round the board, of
/// which only the corners (the wizard squares) exist.
struct Board {
    Family family = Family::Standard;
    int files = 8;
    int ranks = 8;

    static Board of(Family family);
    /// The plain checkered board of that size.
    static Board sized(int files, int ranks);

    const BoardType& type() const;
    int levels() const;
    int rim() const { return family == Family::Omega ? 1 : 0; }
    int columns() const { return files + 2 * rim(); }
    int rows() const { return ranks * levels() + 2 * rim(); }

    bool isTurnedAt(int y) const { return family == Family::Bughouse && y >= ranks; }
    bool hasSquare(Cell cell) const;
    /// Every square, in the order of the template's arguments.
    std::vector<Cell> squares() const;
    bool isDark(Cell cell) const;

    /// The second board of bughouse is written from Black's side, so the row `y` matters.
    QString fileName(int x, int y = 0) const;
    QString rankName(int y) const;
    /// "e4", "w1", "Ea5".
    QString squareName(Cell cell) const;
    std::optional<Cell> squareNamed(QStringView name) const;

    bool operator==(const Board&) const = default;
};

} // namespace boardmark::chess
