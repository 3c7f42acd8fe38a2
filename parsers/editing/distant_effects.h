// Detects the replacements that may change how distant text is parsed.
#pragma once

#include "model/text/text.h"

namespace boardmark {

/// Whether a replacement, not yet applied, could open or close a comment, tag or bracket.
bool mayAffectDistantText(QStringView text, const Replacement& replacement);
/// A narrower test: whether it creates or breaks a pair such as `]]`, or an argument of a template. An unclosed
/// template takes as much text as it needs for its arguments.
bool changesTemplateSyntax(QStringView text, const Replacement& replacement);

} // namespace boardmark
