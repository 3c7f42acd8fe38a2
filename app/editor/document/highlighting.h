// Splits a document's text into tokens for syntax highlighting.
#pragma once

#include "app/editor/document/document.h"

namespace boardmark {

/// The tokens of the prose and diagrams that overlap `range`. Later tokens are drawn over earlier ones.
std::vector<HighlightToken> tokensIn(const Document& document, TextRange range,
                                     std::span<const Problem> proseProblems = {});

} // namespace boardmark
