// Finds the diagrams again after a small edit, without reading the whole text.
#pragma once

#include "parsers/format.h"

namespace boardmark {

/// The spans after an edit that does not reach far, from scanning only between the diagrams on either side of it.
/// `changed` is in the new text, which is longer by `growth`. Nothing if diagrams came or went there.
std::optional<std::vector<Span>> rescanNearby(QStringView text, std::vector<Span> spans, TextRange changed, int growth);

/// The same for any edit, on the guess that it changed nothing beyond those neighbours.
std::vector<Span> guessNearby(QStringView text, std::vector<Span> spans, TextRange changed, int growth);

} // namespace boardmark
