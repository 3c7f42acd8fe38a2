// Cuts the answer of a problem in a post into its lines of play.
#pragma once

#include "model/exercises/part.h"
#include "model/exercises/positions.h"

namespace boardmark::exercises {

/// Adds a message to `doubts` for a move that cannot be played.
std::vector<AnswerLine> linesOf(const Parts& answer, const Part& problem, const ProblemBoard& board,
                                std::optional<bool> isWhite, QStringList& doubts);

} // namespace boardmark::exercises
