#pragma once

#include "parsers/format.h"

namespace boardmark {

// Edits to the list of diagrams in a text. The prose between them stays as it is.

/// Puts markup after a diagram, or at the end of the text, set off by an empty line.
Replacement insertionAfter(QStringView text, const std::optional<Span>& after, const QString& markup);

/// Takes a diagram out, with the empty line that set it off.
Replacement removalOf(QStringView text, const Span& span);

/// Puts markup of `format` in a diagram's place, on lines of its own if the format differs.
Replacement substitutionOf(QStringView text, const Span& span, const QString& markup, const Format& format);

/// Moves one diagram to another's place; those between move up or down by one.
Replacements reordering(QStringView text, const std::vector<Span>& spans, int from, int to);

} // namespace boardmark
