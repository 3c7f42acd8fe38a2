// The edits that change the order of a post's diagrams.
#pragma once

#include "parsers/editing/patch.h"

namespace boardmark {

/// Moves diagram `from`, with its prose, to index `to`. It stays quoted or hidden if it was, and a quotation that it
/// lands in is split around it.
Result<Patch> movePassage(const Post& post, int from, int to);

/// Moves only the diagram. All prose stays in place, and the diagrams in between shift by one position.
Result<Patch> moveDiagram(const Post& post, int from, int to);

} // namespace boardmark
