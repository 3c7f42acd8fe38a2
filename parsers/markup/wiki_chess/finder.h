// Finds the calls of chess diagram templates in wikitext.
#pragma once

#include "model/text/text.h"

namespace boardmark::wiki {

/// The calls of diagram templates in a text, in order. One that is not closed reaches as far as it seems to.
std::vector<TextRange> findCalls(QStringView text);

/// The braces of the calls that begin a line. Such a call is never taken for part of another's caption.
std::vector<TextRange> callsBeginningLines(QStringView text);

} // namespace boardmark::wiki
