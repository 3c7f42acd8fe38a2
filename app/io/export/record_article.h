// A game record as a post in memory. It goes through no markup, so its diagrams are whole.
#pragma once

#include "parsers/registry/collecting.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

/// With the `parts` that the excerpt was combined from, the solution of each problem is hidden.
WholePost wholePostOf(const Excerpt& excerpt, const std::vector<RecordPart>& parts = {});

} // namespace boardmark
