// Says what each stretch of a document's text means, for the text pane to colour.
#pragma once

#include "app/editor/document/document.h"

namespace boardmark {

/// For the diagrams that reach into `range`. Later tokens lie over earlier ones.
std::vector<Token> tokensIn(const Document& document, TextRange range);

} // namespace boardmark
