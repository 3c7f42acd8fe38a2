// Tells whether White or Black is at the bottom of a board.
#pragma once

#include "parsers/pictures/chess_board/square_classifier.h"

namespace boardmark::pictures::chess_board {

/// Decides by the rank numbers in or beside the outer files, or without them by the positions of the pieces.
bool isSeenFromBlack(const BoardImage& image, const Grid<SquarePrediction>& squares, const Network& rankNetwork);

} // namespace boardmark::pictures::chess_board
