// Reads Markdown with md4c, in GitHub's dialect.
#pragma once

#include "parsers/article/builder.h"

namespace boardmark::article {

/// The start of a line from which Markdown can be read afresh.
int markdownSectionEnd(const Source& source, int start);
void readMarkdown(Builder& builder, TextRange range);

} // namespace boardmark::article
