// Writes an SGF game as a book does: figures with their comments, each followed by its variations as "Dia. 1, 2".
#pragma once

#include "parsers/records/sgf/commentary_cuts.h"

namespace boardmark::sgf {

void addCommentary(Excerpt& excerpt, const Tree& tree, std::vector<Stretch> stretches);

} // namespace boardmark::sgf
