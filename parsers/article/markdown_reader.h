// Reads Markdown with md4c, in GitHub's dialect.
#pragma once

#include "parsers/article/builder.h"

namespace boardmark::article {

/// The end of the section at `start`: the start of a line at which parsing can restart without state.
int markdownSectionEnd(const Source& source, int start);
void readMarkdown(Builder& builder, TextRange range);

} // namespace boardmark::article
