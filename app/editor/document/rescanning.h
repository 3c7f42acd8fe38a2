// Finds the diagrams again after a small edit, without reading the whole text.
#pragma once

#include "model/text/change_set.h"
#include "parsers/api/format.h"
#include "parsers/api/post.h"

namespace boardmark {

struct Rescan {
    /// `found` replaces the old spans [first, end).
    int first = 0;
    int end = 0;
    std::vector<Span> found;
    /// False if the edit may also affect spans outside that range.
    bool isCertain = true;
};

/// Rescans from the diagram before an edit to the one after it. `text` is the new text, and `spans` the old spans.
Rescan rescanNearby(const Post& post, const ChangeSet& changes);

} // namespace boardmark
