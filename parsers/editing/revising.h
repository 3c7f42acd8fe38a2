#pragma once

// The edits that come from how Go diagrams follow from each other.

#include "model/go/variations/revision.h"
#include "model/tree/position_history.h"
#include "parsers/editing/patch.h"

namespace boardmark {

/// Changes, adds and removes diagrams as one edit.
Result<Patch> reviseDiagrams(const Post& post, const go::Revision& revision);

/// The warning about a diagram that nearly follows from another, with its fix. It counts from the start of the span.
Problem problemOf(const ContinuityError& error, const Post& post, int index);

} // namespace boardmark
