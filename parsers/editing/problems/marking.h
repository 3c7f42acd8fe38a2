// The edits by which an author says what is a problem, a solution or a failure. They write only ordinary markup.
#pragma once

#include "model/text/result.h"
#include "parsers/editing/patch.h"

namespace boardmark {

enum class ProblemMark : quint8 { Problem, Solution, Failure };

/// Marks the diagram or the words at a position. Fails unless the post is then read as was meant.
Result<Patch> markProblemPart(const Post& post, int position, ProblemMark mark);
/// Changes the question of the problem that a diagram belongs to, keeping the words that stay.
Result<Patch> rewordQuestion(const Post& post, int diagram, const QString& question);

} // namespace boardmark
