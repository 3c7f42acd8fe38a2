// The moves that a diagram of either game shows, for stepping, animating, hiding and splitting them.
#pragma once

#include "model/diagram.h"
#include "model/go/numbering.h"

namespace boardmark {

int moveCount(const Diagram& diagram);

/// The picture after the first `count` moves.
Diagram stepOf(const Diagram& diagram, int count);

/// The plain position after them, from which a new diagram goes on.
Diagram branchAfter(const Diagram& diagram, int count);
/// With only its stones or pieces, and its moves.
Diagram withoutMarks(const Diagram& diagram);
/// A problem as the pupil sees it.
Diagram withoutSolution(const Diagram& diagram);

/// A run of diagrams with at most `limit` moves each.
std::vector<Diagram> splitSequence(const Diagram& diagram, const go::Numbering& numbering);

} // namespace boardmark
