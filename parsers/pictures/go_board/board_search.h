// Finds the boards in a picture.
#pragma once

#include "parsers/pictures/go_board/survey.h"

namespace boardmark::pictures::go_board {

std::vector<Board> findBoards(const Network& network, const Pyramid& picture);

} // namespace boardmark::pictures::go_board
