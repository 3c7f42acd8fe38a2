// Writes a draft out as markup, and as what it should look like.
#pragma once

#include "parsers/editing/draft/draft.h"

namespace boardmark::writing {

struct Written {
    QString text;
    /// The range in `text` of each piece.
    std::vector<TextRange> ranges;
    /// A template or a picture is written twice, which changes what it means.
    bool splitsTemplate = false;
};

Written write(const Draft& draft);

/// Equal for two drafts that a reader cannot tell apart. If `showsCaret` is set, the caret counts as a letter.
QString appearanceOf(const Draft& draft, bool showsCaret);

} // namespace boardmark::writing
