#pragma once

// Writes the diagrams of a post as one SGF, with its variations as branches and its prose as comments.

#include "parsers/api/notation.h"

namespace boardmark::sgf {

/// Diagrams that follow from no other are branches of the root. Each size of board makes a game of its own.
Markup writeTree(const Excerpt& post);

} // namespace boardmark::sgf
