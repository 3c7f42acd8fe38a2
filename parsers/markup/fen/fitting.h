// Reduces a chess diagram to what a FEN can hold.
#pragma once

#include "parsers/format.h"

namespace boardmark::fen {

/// Takes off the squares what a placement has no letter for.
void fitSquares(Grid<chess::Code>& squares, std::vector<Loss>& losses);

Fitted fit(const chess::Diagram& diagram, bool holdsView);

/// Reads a wiki code, "__" or a FEN letter.
std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code);

} // namespace boardmark::fen
