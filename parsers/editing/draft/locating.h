// Reads a draft with a caret or selection at a position of the source.
#pragma once

#include "parsers/editing/draft/draft_reader.h"

namespace boardmark::writing {

/// A selection that holds nothing visible is a caret.
Reading readAt(const Region& region, TextRange selection);

/// A pattern, read with a caret in the place of %1 and with `second` for %2.
struct Sample {
    std::vector<Piece> before;
    Path path;
    std::vector<Piece> after;
};
/// Its wrappers are added to `draft`.
Sample sampleOf(Draft& draft, const QString& pattern, const QString& second = {});

} // namespace boardmark::writing
