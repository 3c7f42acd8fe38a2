// Escapes plain text for each prose dialect, so that none of it is parsed as markup.
#pragma once

#include "model/text/text.h"

namespace boardmark::prose {

/// Forums have no escape character, so a space breaks up whatever would be a tag or a diagram line.
QString escapedForForum(const QString& text);

/// A numeric character reference, for wikitext and HTML.
QString entityOf(QChar character);
QString escapedForWiki(const QString& text);
QString escapedForMarkdown(const QString& text);
QString escapedForLatex(const QString& text);
/// The replacement that escapes one opening bracket, tag or separator in wikitext.
Replacement escapedInWiki(QStringView source, TextRange range);

/// Line feeds become `br` tags.
QString escapedForHtml(const QString& text);

} // namespace boardmark::prose
