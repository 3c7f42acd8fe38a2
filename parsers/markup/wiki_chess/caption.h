// Escapes a header or footer for use in a template call.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/text.h"

namespace boardmark::wiki {

/// A named argument is split at its first "=", so its value may contain more.
enum class ArgumentKind { Positional, Named };

/// Strips comments and outer blanks, and escapes whatever would end the call or shift its arguments. Links and
/// templates are kept. It is idempotent.
QString safeCaption(QStringView wikitext, ArgumentKind kind);

/// Parses the captions as wikitext, and stores the result in `styledCaptions`.
void styleCaptions(chess::Diagram& diagram);

} // namespace boardmark::wiki
