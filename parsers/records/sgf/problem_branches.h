// Finds the problems of a collection that has them as branches of one root.
#pragma once

#include "parsers/notation/sgf/syntax.h"

namespace boardmark::sgf {

/// SGF with a game for each branch from the empty board. Empty unless there are several, and one sets up stones.
QString problemBranchesOf(const Tree& tree, QStringView text);

} // namespace boardmark::sgf
