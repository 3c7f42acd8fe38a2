// Turns the points of a board into a diagram, with their numbers, marks and letters.
#pragma once

#include "parsers/pictures/common/sighting.h"
#include "parsers/pictures/go_board/survey.h"

namespace boardmark::pictures::go_board {

Sighting transcribe(const Network& symbolNetwork, const Pyramid& picture, const Board& board);

} // namespace boardmark::pictures::go_board
