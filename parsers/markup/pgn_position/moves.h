// Plays the moves that follow a `FEN` tag, and rewrites them when the board is transformed.
#pragma once

#include "model/chess/position.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/format.h"

namespace boardmark::pgn_position {

/// Reports the first illegal move of each line played from `start`, and each "#" that is not mate.
std::vector<Problem> checkMoves(QStringView source, TextRange moves, const chess::Position& start);
/// Nothing if the main line has an illegal move within `plies` plies.
std::optional<chess::Position> positionAfter(QStringView source, TextRange moves, chess::Position position, int plies);

/// Transforms the moves, variations and comment marks, except the start position's marks, which `update` already has.
void renameMoves(ReferenceUpdate& update, QStringView source, TextRange moves, const Transform& transform);
/// Renumbers the moves for a start with the other side to move, and reverses the result.
void swapSides(ReferenceUpdate& update, QStringView source, TextRange moves, const chess::Position& start);
QString otherResult(QStringView result);

} // namespace boardmark::pgn_position
