// Reads the text of a short piece of HTML, such as a caption, and changes it without touching the markup.
#pragma once

#include "model/text/text.h"

namespace boardmark::prose {

/// Without tags, with entities decoded and a line feed for each `br`, and without blanks at either end.
QString textOfHtml(QStringView html);

/// The smallest edit that makes `textOfHtml` return `wanted`. It keeps tags, comments and the entities of unchanged
/// characters.
Replacements editHtmlText(QStringView html, const QString& wanted);

/// The opening tags and the comments, except for `br`.
QStringList markupInHtml(QStringView html);

} // namespace boardmark::prose
