// The edits that rewrite or remove whole diagrams in place, and leave the prose unchanged.
#pragma once

#include "parsers/editing/patch.h"

namespace boardmark {

/// Gives diagrams the standard layout. Their tags, template name and quoting stay.
Result<Patch> tidyDiagrams(const Post& post, const Selection& selection);

/// Skips diagrams that are already in `target`, and reports those of the other game as losses.
Result<Patch> convertDiagrams(const Post& post, const Selection& selection, const Format& target);

/// Replaces one diagram by `changed` in the format `target`, for a change that its own format cannot express.
Result<Patch> convertChanged(const Post& post, int index, const Diagram& changed, const Format& target);

/// Removes diagrams with their wrappers. If a diagram is a link's URL, the link's text stays.
Result<Patch> removeDiagrams(const Post& post, const Selection& selection);

} // namespace boardmark
