// Settles doubtful digits by what move numbers are like: distinct, consecutive and alternating in colour.
#pragma once

#include "parsers/pictures/go_board/symbol_classifier.h"

namespace boardmark::pictures::go_board {

struct SymbolCandidates {
    Cell cell;
    go::Stone stone = go::Stone::None;
    /// The likeliest first. There is at least one.
    std::vector<SymbolHypothesis> hypotheses;
};

/// Brings the guess that best suits the other points to the front of each. A clear reading stays, whatever they say.
void disambiguateNumbers(std::span<SymbolCandidates> symbols);

} // namespace boardmark::pictures::go_board
