#include "parsers/pictures/chess_board/orientation.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {
namespace {

constexpr double rankReach = 4.0 / 3;

/// The logarithm of the odds that the numbers rise from top to bottom.
double evidenceOfRanks(const BoardImage& image, const Network& network) {
    std::vector<float> samples;
    for (int row = 0; row < 8; ++row) {
        image.append(samples, {0, row}, {-0.5, 0}, network.side(), rankReach);
        image.append(samples, {7, row}, {0.5, 0}, network.side(), rankReach);
    }
    const std::vector<float> logits = network.run(samples);
    double evidence = 0;
    for (size_t index = 0; index < 16; ++index) {
        const auto chances = softmax(std::span(logits).subspan(index * network.outputCount(), network.outputCount()));
        // No single misread number may decide.
        constexpr double doubt = 0.05;
        evidence += std::log((chances[index / 2] + doubt) / (chances[7 - index / 2] + doubt));
    }
    return evidence;
}

/// Positive where White's pieces stand above Black's. Pawns say the most, since they seldom pass each other.
double evidenceOfPieces(const Grid<SquareReading>& squares) {
    double evidence = 0;
    for (const Cell cell : CellsOf(squares)) {
        const SquareReading& square = squares[cell];
        if (!square.hasPiece())
            continue;
        const double weight = square.letter() == 'p' || square.letter() == 'k' ? 1 : 0.4;
        evidence += (3.5 - cell.y()) * (square.isWhite() ? weight : -weight);
    }
    return evidence;
}

} // namespace

bool isSeenFromBlack(const BoardImage& image, const Grid<SquareReading>& squares, const Network& rankNetwork) {
    if (const double ranks = evidenceOfRanks(image, rankNetwork); std::abs(ranks) > 4)
        return ranks > 0;
    // Most diagrams are seen from White's side, even problems and endings whose pieces have crossed the board.
    return evidenceOfPieces(squares) > 7;
}

} // namespace boardmark::pictures::chess_board
