// Finds the problems of a post or a record, each with what answers it.
#pragma once

#include "model/post/exercise.h"
#include "parsers/api/post.h"
#include "parsers/registry/collecting.h"

namespace boardmark {

/// A problem is a diagram with its follow-ups, variations and hidden text. Only the `chosen` diagrams count.
std::vector<Exercise> exercisesIn(const Post& post, const Selection& chosen);
/// The position before the part's first move, and the line that solves it. Nothing if the game cannot be shown.
std::optional<Exercise> exerciseOf(const RecordPart& part);

} // namespace boardmark
