// The keys of the chessboard package that name fields, areas, ranks or files: "hideranks", "markfields".
#pragma once

#include "model/chess/board.h"

namespace boardmark::latex {

struct SquareKey {
    enum class Noun { Field, Area, Region, Move, Rank, File, Board };

    static std::optional<SquareKey> of(QStringView key);

    /// "mark", "back", "colorback", "emph", "hide", "show" or "clear"
    QStringView verb;
    Noun noun = Noun::Field;

    /// The squares of one item of its list.
    std::optional<QRect> areaOf(QStringView item, const chess::Board& board) const;
};

/// "e4", on a board of any size.
std::optional<Cell> squareOf(QStringView name, const chess::Board& board);
/// "d1-h4"
std::optional<std::pair<Cell, Cell>> cornersOf(QStringView name, const chess::Board& board);

} // namespace boardmark::latex
