#pragma once

// The edits that keep a sequence of Go diagrams consistent.

#include "model/go/variations/revision.h"
#include "model/tree/position_history.h"
#include "parsers/editing/patch.h"

namespace boardmark {

/// Changes, adds and removes diagrams as one edit.
Result<Patch> reviseDiagrams(const Post& post, const go::Revision& revision);

/// The warning, with a fix, for a diagram that nearly follows from another. Its ranges are relative to the span.
Problem problemOf(const ContinuityError& error, const Post& post, int index);

} // namespace boardmark
