// A chess problem: its solution is in the words.
#pragma once

#include "model/exercises/positions.h"

namespace boardmark::exercises {

std::unique_ptr<ProblemBoard> problemBoardOf(const chess::Diagram& diagram);

} // namespace boardmark::exercises
