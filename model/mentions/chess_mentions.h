// Plays the chess moves in a post's prose, and so joins them and its diagrams into lines.
#pragma once

#include "model/mentions/mention.h"

namespace boardmark::chess {

/// The mentions of chess moves and their problems, and all the members for chess. Without `Mentions::paragraphs`.
Mentions resolveMentions(const PostWords& post);

} // namespace boardmark::chess
