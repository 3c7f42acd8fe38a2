// The edits that write diagrams afresh where they stand, or take them out, and leave all prose as it is.
#pragma once

#include "parsers/editing/patch.h"

namespace boardmark {

/// Gives diagrams the standard layout. Their tags, template name and quoting stay.
Result<Patch> tidyDiagrams(const Post& post, const Selection& selection);

/// Those that are in `target` already stay as they are, and so, with a loss, do those of the other game.
Result<Patch> convertDiagrams(const Post& post, const Selection& selection, const Format& target);

/// Converts one diagram and changes it, where its own markup cannot hold the change.
Result<Patch> convertChanged(const Post& post, int index, const Diagram& changed, const Format& target);

/// Removes diagrams with their wrappers. The words of a link to one stay.
Result<Patch> removeDiagrams(const Post& post, const Selection& selection);

} // namespace boardmark
