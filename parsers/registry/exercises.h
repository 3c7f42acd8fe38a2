// Extracts exercises, each a position with its answers, from a post or a record.
#pragma once

#include "model/post/exercise.h"
#include "parsers/api/post.h"
#include "parsers/registry/collecting.h"

namespace boardmark {

/// An exercise is a diagram with its follow-ups, variations and hidden text. Only the `chosen` diagrams are used.
std::vector<Exercise> exercisesIn(const Post& post, const Selection& chosen);
/// The position before the part's first move, with its solution. Nothing if the game cannot be shown.
std::optional<Exercise> exerciseOf(const RecordPart& part);

} // namespace boardmark
