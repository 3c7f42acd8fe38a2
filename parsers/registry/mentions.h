// Reads what the prose and captions of a post say about its moves.
#pragma once

#include "model/mentions/mention.h"
#include "parsers/api/post.h"

namespace boardmark {

/// The captions of a diagram, with underscores for the notes that record its moves.
std::vector<MappedParagraph> captionsIn(const Post& post, int index);
/// It must not outlive the post.
PostWords wordsOf(const Post& post);
/// Its problems include the chess diagrams that disagree with their moves.
Mentions mentionsOf(const Post& post);

/// A diagram with the pieces of another position, and with no more FEN fields than it had.
chess::Diagram showing(const chess::Diagram& diagram, const chess::Position& position);

} // namespace boardmark
