// Resolves uncertain digits with a prior: move numbers are distinct, consecutive and alternate in colour.
#pragma once

#include "parsers/pictures/go_board/symbol_classifier.h"

namespace boardmark::pictures::go_board {

struct SymbolCandidates {
    Cell cell;
    go::Stone stone = go::Stone::None;
    /// The likeliest first. There is at least one.
    std::vector<SymbolHypothesis> hypotheses;
};

/// Moves the hypothesis that best agrees with the other points to the front of each. The prior is too weak to overrule
/// a confident one.
void disambiguateNumbers(std::span<SymbolCandidates> symbols);

} // namespace boardmark::pictures::go_board
