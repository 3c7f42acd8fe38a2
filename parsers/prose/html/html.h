// HTML.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& htmlDialect();

/// Line feeds become `br` tags.
QString escapedForHtml(const QString& text);
/// A character reference, for wikitext and HTML.
QString entityOf(QChar character);
/// A quick test for comments and hidden elements: false if `text` has none.
bool mayHaveHtmlComments(QStringView text);

} // namespace boardmark::prose
