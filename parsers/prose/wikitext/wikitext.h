// The markup of MediaWiki.
#pragma once

#include "model/text/styled_text.h"
#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& wikitextDialect();

/// The replacement that escapes one opening bracket, tag or separator.
Replacement escapedInWiki(QStringView source, TextRange range);

/// A caption as its readers see it, without its footnotes.
StyledText styledWikitext(QStringView wikitext);

} // namespace boardmark::prose
