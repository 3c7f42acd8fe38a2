// What chess.js takes, with which Obsidian's chessboard and Chesser read a FEN.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess_js {

bool takesPieces(const chess::Diagram& diagram);
/// Even without its checks it keeps only one king of each colour.
bool hasSecondKing(const chess::Diagram& diagram);
/// The fields that the diagram states, as near as it takes them.
QString nearestFields(const chess::Diagram& diagram);

} // namespace boardmark::chess_js
