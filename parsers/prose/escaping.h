// Makes plain text safe to stand in a forum post, an article or a web page, where none of it may act as markup.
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
/// The replacement that makes one opener or separator in wikitext plain text.
Replacement escapedInWiki(QStringView source, TextRange range);

/// With a `br` tag for each line feed.
QString escapedForHtml(const QString& text);

} // namespace boardmark::prose
