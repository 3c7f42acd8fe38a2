// Changes parts of the words of a block, for the exports that mark them.
#pragma once

#include "model/post/article.h"

#include <functional>

namespace boardmark::article {

/// Makes runs of their own of some ranges of a run's text, and calls `change` with each and the index of its range. The
/// ranges must be in order and apart.
std::vector<Run> withChangedParts(const Run& run, const std::vector<TextRange>& ranges,
                                  const std::function<void(Run&, size_t)>& change);

} // namespace boardmark::article
