// Finds PGN games among other text: by their tags, or by the fence, shortcode or element round them.
#pragma once

#include "model/text/text.h"

namespace boardmark::pgn_position {

struct Parts {
    /// With any wrapper, such as `[pgn]` tags.
    TextRange range;
    /// Each with its brackets.
    std::vector<TextRange> tags;
    /// The movetext. If there is none, an empty range at the end of the tags.
    TextRange moves;
    /// The start of the wrapper with its settings, and its end. Empty if there is none.
    TextRange opener;
    TextRange closer;
};

/// In order. Takes linear time.
std::vector<Parts> findGames(QStringView text);

} // namespace boardmark::pgn_position
