#pragma once

#include "parsers/format.h"

namespace boardmark {

/// Whether a replacement, not yet applied, could open or close a comment, tag or bracket, and so change what distant
/// text means.
bool mayReachFar(QStringView text, const Replacement& replacement);

/// The spans after an edit that does not reach far, from scanning only between the diagrams on either side of it.
/// `changed` is in the new text, which is longer by `growth`. Nothing if diagrams came or went there.
std::optional<std::vector<Span>> rescanNearby(QStringView text, std::vector<Span> spans, TextRange changed, int growth);

} // namespace boardmark
