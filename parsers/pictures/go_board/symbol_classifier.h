// Predicts the number, mark or letter on a point.
#pragma once

#include "model/go/diagram.h"
#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// One possible symbol, or none.
struct SymbolHypothesis {
    /// It has no stone, and at most one of a mark, a label and a number.
    go::Point content;
    /// The logarithm of its probability.
    float score = 0;
};

struct SymbolPrediction {
    /// The likeliest first. There is at least one.
    std::vector<SymbolHypothesis> hypotheses;
    /// The probabilities of no stone, a black one and a white one.
    std::array<float, 3> stones{};
    /// In the order of `go::sides`, the probability of an edge if the point is on the outermost line.
    std::array<float, 4> edges{};
};

std::vector<SymbolPrediction> classifySymbols(const Network& network, const Pyramid& pyramid,
                                              std::span<const CellFrame> frames);

struct SymbolCandidates {
    Cell cell;
    go::Stone stone = go::Stone::None;
    /// The likeliest first. There is at least one.
    std::vector<SymbolHypothesis> hypotheses;
};

/// Resolves uncertain digits with a prior: move numbers are distinct, consecutive and alternate in colour.
/// Moves the hypothesis that best agrees with the other points to the front of each. The prior is too weak to overrule
/// a confident one.
void disambiguateNumbers(std::span<SymbolCandidates> symbols);

} // namespace boardmark::pictures::go_board
