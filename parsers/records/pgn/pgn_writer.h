// Writes a whole post as PGN, with its side lines as variations and its prose as comments.
#pragma once

#include "parsers/api/notation.h"

namespace boardmark::pgn {

const Writer& treeWriter();

} // namespace boardmark::pgn
