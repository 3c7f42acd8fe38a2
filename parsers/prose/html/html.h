// HTML.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& htmlDialect();

/// Line feeds become `br` tags.
QString escapedForHtml(const QString& text);
/// A numeric character reference, for wikitext and HTML.
QString entityOf(QChar character);

} // namespace boardmark::prose
