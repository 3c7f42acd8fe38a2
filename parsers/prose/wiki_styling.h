// Reads a short piece of wikitext, such as a caption, as its readers see it.
#pragma once

#include "model/styled_text.h"

namespace boardmark::prose {

/// Bold, italics, breaks, entities and the text of links and of templates that only dress it, without references.
StyledText styledWikitext(QStringView wikitext);

} // namespace boardmark::prose
