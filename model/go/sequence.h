// The numbered moves of a Go diagram, and the positions between them.
#pragma once

#include "model/go/numbering.h"
#include "model/go/position.h"

namespace boardmark::go {

struct Move {
    int number = 0;
    Stone color = Stone::Black;
    /// `nullopt` for a pass.
    std::optional<Cell> cell;

    bool operator==(const Move&) const = default;
};

/// The numbered stones and the moves noted in the caption, in order.
std::vector<Move> movesOf(const Diagram& diagram);

int moveCount(const Diagram& diagram);

/// The colour of a move number, if colours alternate from the diagram's first move.
Stone colorOfMove(const Diagram& diagram, int number);

/// The position after the first `count` moves, with captures removed.
Position positionAfter(const Diagram& diagram, int count);

/// The diagram after the first `count` moves: later moves are hidden and captured stones are removed.
Diagram stepOf(const Diagram& diagram, int count);

/// Adds a move as a numbered stone, or as a note in the caption if the diagram already shows a stone there.
void recordMove(Diagram& diagram, const Move& move);

/// A new diagram that continues after `count` moves: that position, without numbers or annotations.
Diagram branchAfter(const Diagram& diagram, int count);
/// Like `branchAfter`, after all moves.
Diagram followUp(const Diagram& diagram);
/// The final position, with the caption and the annotations that still apply.
Diagram withoutNumbers(const Diagram& diagram);
/// Without marks, labels, shading and lines, other than those that its notes and links need.
Diagram withoutMarks(const Diagram& diagram);

/// The position before the first move, as a problem is shown.
Diagram withoutMoves(const Diagram& diagram);

/// Like `withoutMoves`, and also removes lines and arrows.
Diagram withoutSolution(const Diagram& diagram);

Diagram withFirstNumber(Diagram diagram, int number);
Diagram withFirstColor(Diagram diagram, Stone color);

/// Splits a diagram into consecutive ones that each fit `numbering`. The last gets the caption and annotations.
std::vector<Diagram> splitSequence(const Diagram& diagram, const Numbering& numbering);

} // namespace boardmark::go
