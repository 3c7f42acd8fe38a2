#pragma once

// Plays chess moves as prose has them: among markup and words, in figurines or in another language's letters.

#include "model/chess/diagram.h"
#include "model/text/result.h"
#include "model/text/text.h"

#include <span>

namespace boardmark::chess {

struct PlayedMoves {
    /// The start that they were played from, with its pieces moved.
    Diagram diagram;
    /// The last few, in the usual notation.
    QString moves;
};

/// They are played from the first of `starts` that allows them all. Variations in brackets are passed over. The problem
/// is that of the start which got furthest, placed in `text`.
tl::expected<PlayedMoves, Problem> playWritten(QStringView text, std::span<const Diagram> starts);

/// Whether the first move in a text is White's first, or has no number.
bool mayOpenGame(QStringView text);

} // namespace boardmark::chess
