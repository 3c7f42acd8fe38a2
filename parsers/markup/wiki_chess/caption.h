// Makes a header or footer safe to stand in a template call.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/text.h"

namespace boardmark::wiki {

/// A named argument is cut at its first "=", so it can hold more of them.
enum class ArgumentKind { Positional, Named };

/// Wikitext without comments or outer blanks, in which whatever would break or shift a call is escaped. Links and
/// templates stay as they are. A second pass changes nothing.
QString safeCaption(QStringView wikitext, ArgumentKind kind);

/// Reads the captions as wikitext.
void styleCaptions(chess::Diagram& diagram);

} // namespace boardmark::wiki
