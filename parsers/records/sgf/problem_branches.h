// Finds the problems of a collection that has them as branches of one root.
#pragma once

#include "parsers/notation/sgf/syntax.h"

namespace boardmark::sgf {

/// SGF with a game for each branch that sets up stones on the empty board. Empty unless there are several.
QString problemBranchesOf(const Tree& tree, QStringView text);

} // namespace boardmark::sgf
