// Finds the calls of chess diagram templates in wikitext.
#pragma once

#include "model/text/text.h"

namespace boardmark::wiki {

/// The calls of diagram templates in a text, in order. The end of an unclosed call is estimated.
std::vector<TextRange> findCalls(QStringView text);

/// The opening braces of the calls that begin a line. Such a call is never parsed as part of another's caption.
std::vector<TextRange> callsBeginningLines(QStringView text);

} // namespace boardmark::wiki
