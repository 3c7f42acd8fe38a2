// The commands that format prose, on the page and in the text pane. Each writes the author's own spelling.
#pragma once

#include "parsers/editing/draft/read_back.h"

namespace boardmark::writing {

enum class Container : quint8 { Bullets, Numbers, Quote, Hidden };

/// `kind` is bold or italic. Without a selection it applies to the word round the caret, or else to what is typed next.
Result<Edit> toggleStyle(const Place& place, Kind kind);
/// The address of the link at the selection, or else empty.
QString addressAt(const Place& place);
/// An empty address removes the link.
Result<Edit> setLink(const Place& place, const QString& address);
/// `level` is an index into `Patterns::headings`. Without one, or if they have it already, blocks become paragraphs.
Result<Edit> toggleHeading(const Place& place, std::optional<int> level);
const QStringList& patternsOf(const Dialect& dialect, Container container);
Result<Edit> toggleContainer(const Place& place, Container container);
/// Puts the caret into the caption of the selected diagram, which it adds in the dialect's markup if there is none.
Result<Edit> editCaption(const Place& place);
/// Formats a paragraph that starts with "# ", "- " or "> " before the caret. Nothing if it does not.
std::optional<Edit> applyTypedFormat(const Place& place);

} // namespace boardmark::writing
