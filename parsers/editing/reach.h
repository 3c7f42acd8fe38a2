// Tells the changes that can only matter nearby from those that may alter what distant text means.
#pragma once

#include "model/text/text.h"

namespace boardmark {

/// Whether a replacement, not yet applied, could open or close a comment, tag or bracket.
bool mayReachFar(QStringView text, const Replacement& replacement);
/// The narrower question whether it makes or breaks a pair such as `]]`.
bool changesDoubleBracket(QStringView text, const Replacement& replacement);

} // namespace boardmark
