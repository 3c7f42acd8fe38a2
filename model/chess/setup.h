// Sets up the start position, and moves a position to another board.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess {

/// The start position of the diagram's board, or nothing if that board has none.
std::optional<Diagram> withStartPosition(Diagram diagram);

/// The same position on another board, held at the lower left, or nothing if pieces would fall off.
std::optional<Diagram> withBoard(const Diagram& diagram, Board board);

} // namespace boardmark::chess
