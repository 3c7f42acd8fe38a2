// Extracts diagrams and their comments from an SGF game.
#pragma once

#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/syntax.h"

namespace boardmark::sgf {

/// The first value of each property along `nodes`.
GameInfo infoOf(const Tree& tree, const std::vector<int>& nodes);

Excerpt excerptOf(const Tree& tree, const RecordSelection& selection);

} // namespace boardmark::sgf
