// Decides which diagrams of a post are problems, and which problem each other diagram and paragraph belongs to.
#pragma once

#include "model/exercises/part.h"

namespace boardmark::exercises {

/// Every part is in one passage or in the introduction, except a heading over the solutions of several problems.
std::vector<ProblemPassage> passagesOf(Parts parts);

} // namespace boardmark::exercises
