// The edits that change the order of a post's diagrams.
#pragma once

#include "parsers/editing/patch.h"

namespace boardmark {

/// Makes diagram `from` diagram `to`, and takes its prose along. It stays quoted or hidden if it was, and a quotation
/// that it lands in is parted round it.
Result<Patch> movePassage(const Post& post, int from, int to);

/// The same with all prose left where it is, so that the diagrams between each move up or down by one place.
Result<Patch> moveDiagram(const Post& post, int from, int to);

} // namespace boardmark
