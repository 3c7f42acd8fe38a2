// Finds the words in a problem's passage that are about the diagram after them.
#pragma once

#include "model/exercises/part.h"

namespace boardmark::exercises {

/// Whether more than a name such as "Exercise 1" stands directly before the problem's diagram.
bool isIntroduced(const Parts& parts, size_t problem);

/// The passage's parts, with `leadsIn` set. The problem keeps its index.
Parts withLeadIns(const ProblemPassage& passage);

} // namespace boardmark::exercises
