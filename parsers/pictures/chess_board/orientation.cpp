#include "parsers/pictures/chess_board/orientation.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {
namespace {

constexpr double rankExtent = 4.0 / 3;

/// The log-odds that the rank numbers rise from top to bottom.
double rankLogOdds(const BoardImage& image, const Network& network) {
    std::vector<float> samples;
    for (int row = 0; row < 8; ++row) {
        image.append(samples, {0, row}, {-0.5, 0}, network.side(), rankExtent);
        image.append(samples, {7, row}, {0.5, 0}, network.side(), rankExtent);
    }
    const std::vector<Network::Outputs> logits = network.run(samples);
    double evidence = 0;
    for (size_t index = 0; index < 16; ++index) {
        const auto probabilities = softmax(logits[index]);
        // Keeps a single misread number from deciding.
        constexpr double smoothing = 0.05;
        evidence += std::log((probabilities[index / 2] + smoothing) / (probabilities[7 - index / 2] + smoothing));
    }
    return evidence;
}

/// Positive where White's pieces stand above Black's. Pawns and kings count most: they seldom cross the board.
double pieceEvidence(const Grid<SquarePrediction>& squares) {
    double evidence = 0;
    for (const Cell cell : CellsOf(squares)) {
        const SquarePrediction& square = squares[cell];
        if (!square.hasPiece())
            continue;
        const double weight = square.letter() == 'p' || square.letter() == 'k' ? 1 : 0.4;
        evidence += (3.5 - cell.y()) * (square.isWhite() ? weight : -weight);
    }
    return evidence;
}

} // namespace

bool isSeenFromBlack(const BoardImage& image, const Grid<SquarePrediction>& squares, const Network& rankNetwork) {
    if (const double ranks = rankLogOdds(image, rankNetwork); std::abs(ranks) > 4)
        return ranks > 0;
    // Most diagrams are seen from White's side, even problems and endings whose pieces have crossed the board.
    return pieceEvidence(squares) > 7;
}

} // namespace boardmark::pictures::chess_board
