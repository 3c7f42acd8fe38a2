// Sets up the start position, and moves a position to another board.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess {

/// The start position of the diagram's board, or `nullopt` if that board has none.
std::optional<Diagram> withStartPosition(Diagram diagram);

/// Moves the position to another board, aligned at the lower left. `nullopt` if pieces would not fit.
std::optional<Diagram> withBoard(const Diagram& diagram, Board board);

} // namespace boardmark::chess
