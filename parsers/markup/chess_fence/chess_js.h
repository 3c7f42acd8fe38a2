// The validation rules of chess.js, which Obsidian chessboard and Chesser use to read a FEN.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess_js {

bool acceptsPieces(const chess::Diagram& diagram);
/// Even with validation off, chess.js keeps only one king of each colour.
bool hasSecondKing(const chess::Diagram& diagram);
/// The diagram's FEN fields, adjusted so that chess.js accepts them.
QString acceptedFields(const chess::Diagram& diagram);

} // namespace boardmark::chess_js
