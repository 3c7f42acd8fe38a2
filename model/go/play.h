#pragma once

// The initial stones and moves of a Go diagram without its annotations, and how to put changed ones back.

#include "model/go/sequence.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark::go {

struct MoveSequence {
    /// The stones before the first move.
    Grid<Stone> start;
    std::vector<Move> moves;
    int firstNumber = 1;
    Stone firstColor = Stone::Black;
};

MoveSequence moveSequenceOf(const Diagram& diagram);

struct ReplayResult {
    Diagram diagram;
    /// Warnings for the marks, labels and links that were removed.
    QStringList losses;
};

/// Replaces the stones and moves, and keeps the annotations that still apply. With `stars`, uncovered star points
/// reappear. Fails if the moves would not read back, as when other text in the caption looks like a note.
Result<ReplayResult> withMoveSequence(const Diagram& diagram, const MoveSequence& play, bool stars);

/// The error message for an illegal move, or `nullopt` for a legal one.
std::optional<QString> moveError(const Position& position, const Move& move, const Diagram& board);

/// Like `withMoveSequence`, for the same number of moves. Fails if a move that was legal becomes illegal.
Result<ReplayResult> withCorrectedSequence(const Diagram& diagram, const MoveSequence& play);

} // namespace boardmark::go
