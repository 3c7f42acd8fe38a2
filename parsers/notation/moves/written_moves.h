#pragma once

// Parses and plays chess moves in prose: among markup and words, in figurines or in another language's letters.

#include "model/chess/diagram.h"
#include "model/chess/position.h"
#include "model/text/result.h"
#include "model/text/text.h"

#include <span>

namespace boardmark::chess {

struct PlayedMoves {
    /// The start diagram that was used, after the moves.
    Diagram diagram;
    /// The moves in standard notation, or only the last if there are many.
    QString moves;
    std::vector<std::optional<Move>> played;
};

/// Plays the moves from the first of `starts` in which all are legal, skipping variations in brackets. On failure,
/// returns the problem of the attempt that got furthest, with its range in `text`.
tl::expected<PlayedMoves, Problem> playWritten(QStringView text, std::span<const Diagram> starts);

/// The number that is written before the first move, or 0.
int firstNumberOf(QStringView text);
/// Whether the first move in a text is White's first move or has no number.
bool mayOpenGame(QStringView text);

} // namespace boardmark::chess
