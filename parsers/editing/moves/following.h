// Makes the prose follow an edit of the diagrams, so that what it says stays true.
#pragma once

#include "parsers/api/post.h"
#include "parsers/editing/patch.h"

namespace boardmark {

/// Adds `Patch::sentences`, and a loss for each sentence that may no longer be true. Does nothing unless
/// `Patch::affectsMentions`.
Patch withMentionsFollowing(const Post& post, Patch patch);

} // namespace boardmark
