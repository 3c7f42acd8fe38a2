// Settles doubtful digits by what move numbers are like: distinct, consecutive and alternating in colour.
#pragma once

#include "parsers/pictures/go_board/symbol_reading.h"

namespace boardmark::pictures::go_board {

struct Inscription {
    Cell cell;
    go::Stone stone = go::Stone::None;
    /// The likeliest first. There is at least one.
    std::vector<SymbolGuess> guesses;
};

/// Brings the guess that best suits the other points to the front of each. A clear reading stays, whatever they say.
void settleNumbers(std::span<Inscription> inscriptions);

} // namespace boardmark::pictures::go_board
