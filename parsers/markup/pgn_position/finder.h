#pragma once

// Finds PGN that starts from a `FEN` tag among other text.

#include "model/text/text.h"

namespace boardmark::pgn_position {

struct Parts {
    /// With any `[pgn]` tags round it.
    TextRange range;
    /// Each with its brackets.
    std::vector<TextRange> tags;
    /// What follows them. Empty, at their end, if nothing does.
    TextRange moves;
};

/// In order. Takes linear time.
std::vector<Parts> findGames(QStringView text);

} // namespace boardmark::pgn_position
