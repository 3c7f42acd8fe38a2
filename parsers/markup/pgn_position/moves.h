// Rewrites the moves of a game when its board is transformed.
#pragma once

#include "model/chess/position.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/format.h"

namespace boardmark::pgn_position {

/// Transforms the moves, variations and comment marks, except the start position's marks, which `update` already has.
void renameMoves(ReferenceUpdate& update, QStringView source, TextRange moves, const Transform& transform);
/// Renumbers the moves for a start with the other side to move, and reverses the result.
void swapSides(ReferenceUpdate& update, QStringView source, TextRange moves, const chess::Position& start);
QString otherResult(QStringView result);

} // namespace boardmark::pgn_position
