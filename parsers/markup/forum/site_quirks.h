// Where the forum's own renderer shows `$$` markup differently from what it means.
#pragma once

#include "parsers/markup/forum/syntax.h"

namespace boardmark::forum {

/// It puts named points one column too far right where there is a right edge and no left one.
bool forumMisplacesNames(const go::Diagram& diagram);

/// Adds a warning for each such place, with the fix where there is one.
void checkForForum(QStringView source, Syntax& syntax);

} // namespace boardmark::forum
