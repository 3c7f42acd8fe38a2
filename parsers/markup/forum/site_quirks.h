// Detects the `$$` markup that the forum's own renderer draws incorrectly.
#pragma once

#include "parsers/markup/forum/syntax.h"

namespace boardmark::forum {

/// The forum draws named points one column too far right if there is a right edge but no left one.
bool forumMisplacesNames(const go::Diagram& diagram);

/// Adds a warning for each such place, with the fix where there is one.
void checkForForum(QStringView source, Syntax& syntax);

} // namespace boardmark::forum
