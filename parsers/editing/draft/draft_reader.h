// Reads prose into a draft, and finds the place of a caret or selection in it.
#pragma once

#include "parsers/editing/draft/draft.h"

namespace boardmark::writing {

/// A part of a document that starts and ends where no markup is open, followed by text that the parser may look at.
struct Region {
    const Dialect& dialect;
    QStringView text;
    /// The length of the part.
    int length = static_cast<int>(text.size());
    /// As in `ProseSource`.
    QStringView document = text;
    int offset = 0;
};

struct Reading {
    Draft draft;
    /// Where the tree ended, and how far the parser looked.
    int end = 0;
    int reach = 0;
};

/// The draft has no caret.
Reading read(const Region& region);
/// A selection that holds nothing visible is a caret.
Reading read(const Region& region, TextRange selection);

/// A pattern, read with a caret in the place of %1 and with `second` for %2.
struct Sample {
    std::vector<Piece> before;
    Path path;
    std::vector<Piece> after;
};
/// Its wrappers are added to `draft`.
Sample sampleOf(Draft& draft, const QString& pattern, const QString& second = {});

} // namespace boardmark::writing
