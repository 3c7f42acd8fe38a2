// Finds the HTML element or the blog's shortcode that holds a position or a game, whatever its name.
#pragma once

#include "model/text/text.h"

#include <optional>

namespace boardmark {

/// The one in which `value` is a whole attribute in quotation marks. It starts at `earliest` or later. Of one
/// with other elements inside, this is the start tag.
std::optional<TextRange> elementWithAttribute(QStringView text, TextRange value, int earliest = 0);

/// The one that holds `content` and white space. Never one for code or running text, such as `<pre>` or `<p>`.
std::optional<TextRange> elementWithContent(QStringView text, TextRange content, int earliest = 0);

struct Attribute {
    /// In lower case.
    QString name;
    /// Without its quotation marks.
    TextRange value;
    /// With the space before it.
    TextRange whole;
};

/// Those with a name, of the element that `source` starts with.
std::vector<Attribute> attributesOf(QStringView source);

} // namespace boardmark
