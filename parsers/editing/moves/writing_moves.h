// The edits that write a played chess move into the prose, or into a game inside a diagram.
#pragma once

#include "model/mentions/mention.h"
#include "parsers/api/post.h"
#include "parsers/editing/patch.h"

namespace boardmark {

struct WrittenMove {
    Patch patch;
    /// The end of the move in the new text.
    int end = 0;
};

/// Writes moves from the position `node`: after the mention at the caret, as a variation in brackets if that run goes
/// on, or else at the caret. Those that already follow there are not written again.
Result<WrittenMove> writeMoves(const Post& post, const Mentions& mentions, int caret, int node,
                               const std::vector<chess::Move>& moves);

/// Adds a move to the game in a diagram, after one of its plies.
Result<WrittenMove> addMoveToGame(const Post& post, int index, int ply, const chess::Move& move);
/// Adds moves such as "1.e4 e5" after the position that the game shows, or else after its main line.
Result<Patch> addMovesToGame(const Post& post, int index, const QString& moves);

} // namespace boardmark
