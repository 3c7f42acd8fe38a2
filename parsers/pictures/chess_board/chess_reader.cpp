#include "parsers/pictures/chess_board/chess_reader.h"

#include "parsers/pictures/chess_board/board_finder.h"
#include "parsers/pictures/chess_board/square_classifier.h"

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

/// Decides by the rank numbers in or beside the outer files, or without them by the positions of the pieces.
bool isSeenFromBlack(const BoardImage& image, const Grid<SquarePrediction>& squares, const Network& rankNetwork) {
    if (const double ranks = rankLogOdds(image, rankNetwork); std::abs(ranks) > 4)
        return ranks > 0;
    // Most diagrams are seen from White's side, even problems and endings whose pieces have crossed the board.
    return pieceEvidence(squares) > 7;
}

constexpr double minSquareConfidence = 0.75;
constexpr double minBoardConfidence = 0.6;

double meanConfidence(const Grid<SquarePrediction>& squares) {
    double sum = 0;
    for (const SquarePrediction& square : squares)
        sum += square.confidence;
    return sum / 64;
}

/// Whether both kinds of square are flat gray, as in the checkerboard that image editors show for transparency.
bool isPlainGray(const Raster& raster, const Corners& corners) {
    const Homography homography(corners, allSquares.size());
    std::array<bool, 2> isPlain{};
    for (const Cell cell : CellsOf(QRect(0, 0, 8, 2))) {
        std::vector<float> colors;
        appendSample(colors, raster, homography.frameAt(cell + QPointF(0.5, 0.5)), 6, 0.25);
        const auto extremes = std::minmax_element(colors.begin(), colors.end());
        isPlain[(cell.x() + cell.y()) % 2] |= *extremes.second - *extremes.first < 0.02F;
    }
    return isPlain[0] && isPlain[1];
}

/// Rejects other checkerboards. The fewer pieces are recognized, the cleaner the junctions must be.
bool isDiagram(const Raster& raster, const Candidate& candidate, const Grid<SquarePrediction>& squares) {
    if (meanConfidence(squares) < minBoardConfidence)
        return false;
    const auto confidentPieces = std::ranges::count_if(squares, [](const SquarePrediction& square) {
        return square.hasPiece() && square.confidence > minSquareConfidence;
    });
    if (candidate.junctionShare < 0.85)
        return confidentPieces >= 4;
    return confidentPieces > 0 || !isPlainGray(raster, candidate.corners);
}

Detection detectionOf(const Grid<SquarePrediction>& squares, const Corners& corners, bool isReversed) {
    chess::Diagram diagram;
    diagram.alignment = QString::fromLatin1(chess::usualAlignment);
    diagram.reversed = isReversed;
    std::vector<Cell> doubtful;
    for (const Cell cell : CellsOf(allSquares)) {
        const SquarePrediction& square = squares[isReversed ? Cell(7, 7) - cell : cell];
        if (square.hasPiece())
            diagram.squares[cell] = chess::Code::piece(square.letter(), square.isWhite());
        if (square.confidence < minSquareConfidence)
            doubtful.push_back(cell);
    }
    return {std::move(diagram), corners, std::move(doubtful), meanConfidence(squares)};
}

} // namespace

ChessReader::ChessReader()
    : m_pieces(Network::fromResource("chess.bin")), m_ranks(Network::fromResource("chess_ranks.bin")) {}

std::vector<Detection> ChessReader::find(const Pyramid& pyramid) const {
    const Raster raster = pyramid.level(0);
    std::vector<Detection> detections;
    for (const Candidate& candidate : findCandidates(pyramid)) {
        const BoardImage image(raster, candidate.corners);
        const Grid<SquarePrediction> squares = classifySquares(image, m_pieces);
        if (isDiagram(raster, candidate, squares))
            detections.push_back(detectionOf(squares, candidate.corners, isSeenFromBlack(image, squares, m_ranks)));
    }
    return detections;
}

std::optional<Detection> ChessReader::read(const Raster& raster, const Corners& corners) const {
    if (raster.pixels.empty() || !isConvex(corners))
        return std::nullopt;
    const BoardImage image(raster, corners);
    const Grid<SquarePrediction> squares = classifySquares(image, m_pieces);
    return detectionOf(squares, corners, isSeenFromBlack(image, squares, m_ranks));
}

} // namespace boardmark::pictures::chess_board
