#include "parsers/pictures/go_board/transcription.h"

#include "model/go/numbering.h"
#include "parsers/pictures/go_board/move_order.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// A point that is read with less probability is doubtful.
constexpr float sureEnough = 0.8F;

using StoneShares = std::array<float, 3>;

go::Stone likeliestStone(const StoneShares& shares) {
    constexpr std::array stones{go::Stone::None, go::Stone::Black, go::Stone::White};
    return stones[std::ranges::max_element(shares) - shares.begin()];
}

/// The two networks see a stone at different sizes, and seldom err together.
StoneShares combined(const StoneShares& wide, const StoneShares& close) {
    StoneShares shares{};
    std::ranges::transform(wide, close, shares.begin(),
                           [](float a, float b) { return (a + 1e-4F) * std::sqrt(b + 1e-4F); });
    const float sum = shares[0] + shares[1] + shares[2];
    for (float& share : shares)
        share /= sum;
    return shares;
}

/// Reads the symbols where there may be any, and has a second look at the stones there.
std::vector<Inscription> readInscriptions(const Network& network, const Pyramid& picture, Grid<PointReading>& points) {
    std::vector<Cell> cells;
    std::vector<Spot> spots;
    for (const Cell cell : CellsOf(points)) {
        const PointReading& point = points[cell];
        // From afar a small digit on a stone passes for the dot on the last move.
        if (point.symbol > (point.stones[0] > 0.5F ? 0.03F : 0.002F) || std::ranges::max(point.stones) < 0.98F) {
            cells.push_back(cell);
            spots.push_back(point.examined.movedTo(point.middle));
        }
    }
    std::vector<SymbolReading> readings = readSymbols(network, picture, spots);
    std::vector<Inscription> inscriptions;
    for (size_t index = 0; index < cells.size(); ++index) {
        StoneShares& stones = points[cells[index]].stones;
        stones = combined(stones, readings[index].stones);
        inscriptions.push_back({cells[index], likeliestStone(stones), std::move(readings[index].guesses)});
    }
    settleNumbers(inscriptions);
    return inscriptions;
}

double logOdds(double probability) {
    const double bounded = std::clamp(probability, 0.01, 0.99);
    return std::log(bounded / (1 - bounded));
}

bool hasEdge(const Network& symbolNetwork, const Pyramid& picture, const Grid<PointReading>& points, size_t side) {
    double odds = 0;
    std::vector<Spot> spots;
    for (const Cell cell : CellsOf(outermostLine(points.area(), side))) {
        // A bare junction leaves no doubt, and so outweighs what hides its lines.
        const PointReading& point = points[cell];
        odds += logOdds(point.edges[side]) * (0.05 + point.stones[0] * (1 - 0.8 * point.symbol));
        spots.push_back(point.examined.movedTo(point.middle));
    }
    // Otherwise the tips of lines between and behind the stones must tell, which takes a closer look.
    constexpr double clearOdds = 6;
    if (std::abs(odds) < clearOdds) {
        for (const SymbolReading& reading : readSymbols(symbolNetwork, picture, spots))
            odds += logOdds(reading.edges[side]) / 2;
    }
    return odds > 0;
}

} // namespace

Sighting transcribe(const Network& symbolNetwork, const Pyramid& picture, const Board& board) {
    Grid<PointReading> points = board.points;
    go::Diagram diagram;
    diagram.points = Grid<go::Point>(points.columns(), points.rows());
    Grid<float> sureness(points.columns(), points.rows(), 1);
    for (const Inscription& inscription : readInscriptions(symbolNetwork, picture, points)) {
        diagram.points[inscription.cell] = inscription.guesses.front().content;
        sureness[inscription.cell] = std::exp(inscription.guesses.front().score);
    }
    std::vector<Cell> doubtful;
    double sum = 0;
    for (const Cell cell : CellsOf(points)) {
        go::Point& point = diagram.points[cell];
        point.stone = likeliestStone(points[cell].stones);
        if (!point.hasContent() && points[cell].star > 0.5F)
            point.ground = go::Ground::Star;
        sureness[cell] *= std::ranges::max(points[cell].stones);
        if (sureness[cell] < sureEnough || points[cell].onBoard < 0.5F)
            doubtful.push_back(cell);
        sum += sureness[cell] * points[cell].onBoard;
    }
    for (size_t side = 0; side < go::sides.size(); ++side)
        diagram.edges.setFlag(go::sides[side], hasEdge(symbolNetwork, picture, points, side));
    diagram.size = std::max({go::defaultSize, points.columns(), points.rows()});
    go::takeFirstMoveFromStones(diagram);
    return {std::move(diagram), board.corners, std::move(doubtful), sum / (points.columns() * points.rows())};
}

} // namespace boardmark::pictures::go_board
