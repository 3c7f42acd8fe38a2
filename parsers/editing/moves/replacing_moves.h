// The edit that changes one chess move, with the diagrams, captions and moves that follow from it.
#pragma once

#include "model/mentions/mention.h"
#include "parsers/api/post.h"
#include "parsers/editing/patch.h"

namespace boardmark {

struct MoveReplacement {
    /// The position after the old move.
    int node = Mention::none;
    chess::Move move;
    /// A place on the line that is meant. Other lines that spell the old move out for themselves keep it.
    DiagramNode line;
};

/// The prose changes by `Patch::sentences`. Fails if a later move would be illegal.
Result<Patch> replaceMove(const Post& post, const Mentions& mentions, const MoveReplacement& replacement);

} // namespace boardmark
