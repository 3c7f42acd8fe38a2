// Builds the tree of a text's quotes, links, templates and tables from its tokens.
#pragma once

#include "model/post/nesting.h"

namespace boardmark::prose {

/// The ranges in `diagrams` are skipped. An opener that is never closed is plain text. Takes linear time.
Nesting readNesting(QStringView text, const std::vector<TextRange>& diagrams, bool isLatex = false);

} // namespace boardmark::prose
