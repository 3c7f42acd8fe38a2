// The numbered moves of a Go diagram, and the positions between them.
#pragma once

#include "model/go/numbering.h"
#include "model/go/position.h"

namespace boardmark::go {

struct Move {
    int number = 0;
    Stone color = Stone::Black;
    /// Nothing for a pass.
    std::optional<Cell> cell;

    bool operator==(const Move&) const = default;
};

/// The numbered stones and the moves noted in the caption, in order.
std::vector<Move> movesOf(const Diagram& diagram);

int moveCount(const Diagram& diagram);

/// The colour that alternation from the diagram's first move gives a number.
Stone colorOfMove(const Diagram& diagram, int number);

/// The position after the first `count` moves, with captures removed.
Position positionAfter(const Diagram& diagram, int count);

/// The picture after the first `count` moves: later moves are hidden and captured stones are gone.
Diagram stepOf(const Diagram& diagram, int count);

/// Shows a move as a numbered stone or, where its point already has a stone in the picture, notes it in the caption.
void recordMove(Diagram& diagram, const Move& move);

/// The position after the first `count` moves, without captures, numbers or annotations, ready for the next move.
Diagram branchAfter(const Diagram& diagram, int count);
/// The same after all of them.
Diagram followUp(const Diagram& diagram);
/// The final position, with the caption and the annotations that still apply.
Diagram withoutNumbers(const Diagram& diagram);
/// Without marks, labels, shading and lines, other than those that its notes and links need.
Diagram withoutMarks(const Diagram& diagram);

/// The position before the first move, as a problem is shown.
Diagram withoutMoves(const Diagram& diagram);

/// The same without its lines and arrows.
Diagram withoutSolution(const Diagram& diagram);

Diagram withFirstNumber(Diagram diagram, int number);
Diagram withFirstColor(Diagram diagram, Stone color);

/// Cuts a figure into a run of diagrams that a markup can hold. The caption and the
/// annotations go to the last one.
std::vector<Diagram> splitSequence(const Diagram& diagram, const Numbering& numbering);

} // namespace boardmark::go
