// Finds what a call holds besides its diagram: comments, unknown arguments and stray words.
#pragma once

#include "parsers/markup/wiki_chess/call.h"

namespace boardmark::wiki {

struct Extra {
    QString text;
    /// The range to delete to remove it.
    TextRange range;
};

std::vector<Extra> extrasOf(const Call& call);

} // namespace boardmark::wiki
