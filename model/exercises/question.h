// Divides a problem's passage into the question and the answer, and decides whose turn it is.
#pragma once

#include "model/exercises/part.h"

namespace boardmark::exercises {

/// Every word of the passage is in the question or in one of the lines.
Exercise exerciseOf(const ProblemPassage& passage);

} // namespace boardmark::exercises
