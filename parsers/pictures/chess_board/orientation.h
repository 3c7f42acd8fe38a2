// Tells from which side a board is seen.
#pragma once

#include "parsers/pictures/chess_board/square_classifier.h"

namespace boardmark::pictures::chess_board {

/// By the rank numbers in or beside the outer files, or without them by how the pieces stand.
bool isSeenFromBlack(const BoardImage& image, const Grid<SquarePrediction>& squares, const Network& rankNetwork);

} // namespace boardmark::pictures::chess_board
