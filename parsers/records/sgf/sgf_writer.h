// Writes a Go diagram as SGF, or a whole post with its variations as branches and its prose as comments.
#pragma once

#include "parsers/api/notation.h"

namespace boardmark::sgf {

/// One FF[4] game tree that ends in a line feed. A partial diagram becomes a view of its whole board.
Markup write(const go::Diagram& diagram);

/// Diagrams that follow from no other are branches of the root. Each size of board makes a game of its own.
Markup writeTree(const Excerpt& post);

} // namespace boardmark::sgf
