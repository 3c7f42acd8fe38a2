// The number, mark or letter that a point shows.
#pragma once

#include "model/go/diagram.h"
#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// One way to read a point.
struct SymbolGuess {
    /// It has no stone, and at most one of a mark, a label and a number.
    go::Point content;
    /// The logarithm of its probability.
    float score = 0;
};

struct SymbolReading {
    /// The likeliest first. There is at least one.
    std::vector<SymbolGuess> guesses;
    /// The probabilities of no stone, a black one and a white one.
    std::array<float, 3> stones{};
    /// In the order of `go::sides`, the probability of an edge if the point is on the outermost line.
    std::array<float, 4> edges{};
};

std::vector<SymbolReading> readSymbols(const Network& network, const Pyramid& picture, std::span<const Spot> spots);

} // namespace boardmark::pictures::go_board
