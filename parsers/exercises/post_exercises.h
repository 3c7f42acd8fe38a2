// Reads the problems of a post.
#pragma once

#include "model/exercises/part.h"
#include "parsers/api/post.h"

namespace boardmark {

/// Each diagram is in one of them.
std::vector<exercises::ProblemPassage> problemPassagesIn(const Post& post);
std::vector<Exercise> exercisesIn(const Post& post);
/// Those with any of the `chosen` diagrams.
std::vector<Exercise> exercisesIn(const Post& post, const Selection& chosen);
/// A diagram alone, with its captions.
Exercise exerciseOf(const Diagram& diagram, int index);

} // namespace boardmark
