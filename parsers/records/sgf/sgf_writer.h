// Writes a Go diagram as SGF.
#pragma once

#include "parsers/api/notation.h"

namespace boardmark::sgf {

/// One FF[4] game tree that ends in a line feed. A partial diagram becomes a view of its whole board.
Markup write(const go::Diagram& diagram);

} // namespace boardmark::sgf
