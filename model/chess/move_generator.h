// Lists the moves that a chess position allows.
#pragma once

#include "model/chess/position.h"

namespace boardmark::chess {

/// Whether the side to move is in check.
bool isInCheck(const Position& position);

/// The pseudo-legal moves, which include those that leave the king in check.
std::vector<Move> pseudoLegalMoves(const Position& position);
bool leavesKingSafe(const Position& position, const Move& candidate);

std::vector<Move> legalMoves(const Position& position);

} // namespace boardmark::chess
