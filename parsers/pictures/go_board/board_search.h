// Finds the boards in a picture, or the one between four corners.
#pragma once

#include "parsers/pictures/go_board/survey.h"

namespace boardmark::pictures::go_board {

std::vector<Board> findBoards(const Network& network, const Pyramid& picture);

/// The corners lie roughly half a cell outside the outermost lines.
std::optional<Board> boardWithin(const Network& network, const Pyramid& picture, const Corners& corners);

} // namespace boardmark::pictures::go_board
