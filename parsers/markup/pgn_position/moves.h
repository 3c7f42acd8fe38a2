// Plays the moves that follow a `FEN` tag, and rewrites them when the board is transformed.
#pragma once

#include "model/chess/position.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/format.h"

namespace boardmark::pgn_position {

/// The first move of each line that cannot be played from `start`, and each mate that is none.
std::vector<Problem> checkMoves(QStringView source, TextRange moves, const chess::Position& start);
/// Nothing if the main line goes wrong before so many plies.
std::optional<chess::Position> positionAfter(QStringView source, TextRange moves, chess::Position position, int plies);

/// The moves, their variations, and the marks in their comments, apart from those that `renaming` has already.
void renameMoves(Renaming& renaming, QStringView source, TextRange moves, const Transform& transform);
/// Numbers the moves for a start with the other side to move, and gives a win to the other side.
void swapSides(Renaming& renaming, QStringView source, TextRange moves, const chess::Position& start);
QString otherResult(QStringView result);

} // namespace boardmark::pgn_position
