// Rewrites formatted text, such as a copy from a browser, in a document's dialect.
#pragma once

#include "parsers/api/post.h"

namespace boardmark::writing {

/// The diagrams keep their own markup. What the dialect lacks becomes plain paragraphs, except that hidden text fails.
Result<QString> translated(const Post& source, const Dialect& dialect);
/// A valid address, in characters that end it in no dialect.
QString writtenAddress(const QString& address, const Dialect& dialect);

} // namespace boardmark::writing
