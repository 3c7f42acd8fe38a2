// Finds the diagrams again after a small edit, without reading the whole text.
#pragma once

#include "model/text/change_set.h"
#include "parsers/api/format.h"

namespace boardmark {

struct Rescan {
    /// The spans [first, end) from before the edit give way to `found`.
    int first = 0;
    int end = 0;
    std::vector<Span> found;
    /// Otherwise it is only a guess that the edit changed nothing beyond them.
    bool isCertain = true;
};

/// Scans between the diagrams on either side of an edit. `text` is the new one, and `spans` are the old.
Rescan rescanNearby(QStringView text, const std::vector<Span>& spans, const ChangeSet& changes);

} // namespace boardmark
