#pragma once

// Finds PGN games with a `FEN` tag among other text.

#include "model/text/text.h"

namespace boardmark::pgn_position {

struct Parts {
    /// With any `[pgn]` tags round it.
    TextRange range;
    /// Each with its brackets.
    std::vector<TextRange> tags;
    /// The movetext. If there is none, an empty range at the end of the tags.
    TextRange moves;
};

/// In order. Takes linear time.
std::vector<Parts> findGames(QStringView text);

} // namespace boardmark::pgn_position
