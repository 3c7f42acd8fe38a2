// Changes the inline wrappers of a draft: bold, italic and links.
#pragma once

#include "parsers/editing/draft/draft.h"

namespace boardmark::writing {

/// Whether a piece is words that a style can apply to.
bool takesStyle(const Draft& draft, int index);
void removeStyle(Draft& draft, Pieces range, Kind kind);
/// Wraps each block's part of the range in the style or link that `pattern` writes.
void addStyle(Draft& draft, Pieces range, const QString& pattern, const QString& address = {});

/// Moves spaces out of the ends of styles, where Markdown allows none, and joins equal styles that meet.
void tidyStyles(Draft& draft, Pieces range);
/// Gives the styles in the range their dialect's last spelling. False if none changes.
bool respellStyles(Draft& draft, Pieces range);
/// Makes a link such as "[[Ko]]" name its page apart from its words, before those are changed.
void keepLinkTarget(Draft& draft, int index);
/// The same for the links that the selection covers in part.
void keepTargetsOfCutLinks(Draft& draft);

} // namespace boardmark::writing
