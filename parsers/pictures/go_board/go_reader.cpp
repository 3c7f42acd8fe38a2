#include "parsers/pictures/go_board/go_reader.h"

#include "model/go/numbering.h"
#include "parsers/pictures/go_board/board_finder.h"
#include "parsers/pictures/go_board/symbol_classifier.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// A point with a lower probability is reported as doubtful.
constexpr float minConfidence = 0.8F;

using StoneProbabilities = std::array<float, 3>;

go::Stone likeliestStone(const StoneProbabilities& probabilities) {
    constexpr std::array stones{go::Stone::None, go::Stone::Black, go::Stone::White};
    return stones[std::ranges::max_element(probabilities) - probabilities.begin()];
}

/// The weighted product of both networks' predictions. They sample at different scales, and seldom err together.
StoneProbabilities combined(const StoneProbabilities& wide, const StoneProbabilities& close) {
    StoneProbabilities probabilities{};
    std::ranges::transform(wide, close, probabilities.begin(),
                           [](float a, float b) { return (a + 1e-4F) * std::sqrt(b + 1e-4F); });
    normalize(probabilities);
    return probabilities;
}

/// Runs the symbol network on points that may have a symbol or whose stone is uncertain, and updates their stones.
std::vector<SymbolCandidates> recognizeSymbols(const Network& network, const Pyramid& pyramid,
                                               Grid<PointPrediction>& points) {
    std::vector<Cell> cells;
    std::vector<CellFrame> frames;
    for (const Cell cell : CellsOf(points)) {
        const PointPrediction& point = points[cell];
        // The point network may mistake a small digit on a stone for a last-move dot, so stones get a lower threshold.
        if (point.symbol > (point.stones[0] > 0.5F ? 0.03F : 0.002F) || std::ranges::max(point.stones) < 0.98F) {
            cells.push_back(cell);
            frames.push_back(point.sampled.movedTo(point.center));
        }
    }
    std::vector<SymbolPrediction> predictions = classifySymbols(network, pyramid, frames);
    std::vector<SymbolCandidates> symbols;
    for (size_t index = 0; index < cells.size(); ++index) {
        StoneProbabilities& stones = points[cells[index]].stones;
        stones = combined(stones, predictions[index].stones);
        symbols.push_back({cells[index], likeliestStone(stones), std::move(predictions[index].hypotheses)});
    }
    disambiguateNumbers(symbols);
    return symbols;
}

double logOdds(double probability) {
    const double bounded = std::clamp(probability, 0.01, 0.99);
    return std::log(bounded / (1 - bounded));
}

bool hasEdge(const Network& symbolNetwork, const Pyramid& pyramid, const Grid<PointPrediction>& points, size_t side) {
    double odds = 0;
    std::vector<CellFrame> frames;
    for (const Cell cell : CellsOf(outermostLine(points.area(), side))) {
        // An empty point shows its lines, so it counts for more than one under a stone or symbol.
        const PointPrediction& point = points[cell];
        odds += logOdds(point.edges[side]) * (0.05 + point.stones[0] * (1 - 0.8 * point.symbol));
        frames.push_back(point.sampled.movedTo(point.center));
    }
    // If that is unclear, the symbol network decides: it resolves the ends of lines between the stones.
    constexpr double clearOdds = 6;
    if (std::abs(odds) < clearOdds) {
        for (const SymbolPrediction& prediction : classifySymbols(symbolNetwork, pyramid, frames))
            odds += logOdds(prediction.edges[side]) / 2;
    }
    return odds > 0;
}

Detection recognizeDiagram(const Network& symbolNetwork, const Pyramid& pyramid, const FittedGrid& board) {
    Grid<PointPrediction> points = board.points;
    go::Diagram diagram;
    diagram.points = Grid<go::Point>(points.columns(), points.rows());
    Grid<float> confidence(points.columns(), points.rows(), 1);
    for (const SymbolCandidates& symbol : recognizeSymbols(symbolNetwork, pyramid, points)) {
        diagram.points[symbol.cell] = symbol.hypotheses.front().content;
        confidence[symbol.cell] = std::exp(symbol.hypotheses.front().score);
    }
    std::vector<Cell> doubtful;
    double sum = 0;
    for (const Cell cell : CellsOf(points)) {
        go::Point& point = diagram.points[cell];
        point.stone = likeliestStone(points[cell].stones);
        if (!point.hasContent() && points[cell].star > 0.5F)
            point.ground = go::Ground::Star;
        confidence[cell] *= std::ranges::max(points[cell].stones);
        if (confidence[cell] < minConfidence || points[cell].onBoard < 0.5F)
            doubtful.push_back(cell);
        sum += confidence[cell] * points[cell].onBoard;
    }
    for (size_t side = 0; side < go::sides.size(); ++side)
        diagram.edges.setFlag(go::sides[side], hasEdge(symbolNetwork, pyramid, points, side));
    diagram.size = std::max({go::defaultSize, points.columns(), points.rows()});
    go::takeFirstMoveFromStones(diagram);
    return {std::move(diagram), board.corners, std::move(doubtful), sum / (points.columns() * points.rows())};
}

} // namespace

GoReader::GoReader() : m_points(Network::fromResource("go.bin")), m_symbols(Network::fromResource("go_symbols.bin")) {}

std::vector<Detection> GoReader::find(const Pyramid& pyramid) const {
    std::vector<Detection> detections;
    for (const FittedGrid& board : findBoards(m_points, pyramid))
        detections.push_back(recognizeDiagram(m_symbols, pyramid, board));
    return detections;
}

std::optional<Detection> GoReader::read(const Raster& raster, const Corners& corners) const {
    const Pyramid pyramid(raster);
    const std::optional<FittedGrid> board = fitGridWithin(m_points, pyramid, corners);
    return board ? std::optional(recognizeDiagram(m_symbols, pyramid, *board)) : std::nullopt;
}

} // namespace boardmark::pictures::go_board
