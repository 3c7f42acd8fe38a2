// Reads prose into a draft.
#pragma once

#include "parsers/editing/draft/draft.h"
#include <algorithm>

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

/// The draft has a caret only if one is given, and a letter there would be text.
Reading read(const Region& region, std::optional<int> caret = {});

inline bool isCollapsible(QChar character) {
    return character.unicode() <= u' ';
}

inline bool hasLineEnd(QStringView source) {
    return std::ranges::any_of(source, isLineEnd);
}

} // namespace boardmark::writing
