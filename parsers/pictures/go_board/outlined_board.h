// Finds the lines of a board whose corners are roughly known.
#pragma once

#include "parsers/pictures/go_board/survey.h"

namespace boardmark::pictures::go_board {

/// The corners lie up to a cell outside the outermost lines.
std::optional<Board> boardWithin(const Network& network, const Pyramid& picture, const Corners& corners);

} // namespace boardmark::pictures::go_board
