#include "parsers/pictures/go_board/board_finder.h"

#include "parsers/pictures/common/suppression.h"
#include "parsers/pictures/go_board/seeds.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {

namespace {

/// The most points that are classified in one picture: those of about a hundred whole boards.
constexpr size_t maxEvaluations = 50'000;

int pointCount(const FittedGrid& board) {
    return board.points.columns() * board.points.rows();
}

bool isGrid(const FittedGrid& board) {
    return std::min(board.points.columns(), board.points.rows()) >= 2 && pointCount(board) >= 9 &&
           board.confidence() > 0.85 && isConvex(board.corners);
}

bool isGoBoard(const FittedGrid& board) {
    return isGrid(board) && std::ranges::any_of(board.points, &PointPrediction::hasGoFeature);
}

bool gridsOverlap(const FittedGrid& a, const FittedGrid& b) {
    return contains(a.corners, boundsOf(b.corners).center()) || contains(b.corners, boundsOf(a.corners).center());
}

bool hasSimilarCell(double cell, const Seed& seed) {
    return std::abs(cell / seed.cell.width() - 1) < 0.15;
}

/// Grows grids from seeds, skipping those near boards, empty grids or repeated failures.
class BoardSearch {
public:
    BoardSearch(const Network& network, const Pyramid& pyramid)
        : m_network(network), m_pyramid(pyramid),
          m_budget(std::clamp(1.7e-4 * pyramid.bounds().width() * pyramid.bounds().height(), 400.0, 3000.0)) {}

    /// Looks for a point at each of `shifts`, in cells, from the seed.
    void tryAt(const Seed& seed, std::span<const QPointF> shifts) {
        if (m_budget <= 0 || m_evaluations > maxEvaluations || isCovered(seed))
            return;
        const CellFrame frame{seed.position, {seed.cell.width(), 0}, {0, seed.cell.height()}};
        std::vector<CellFrame> frames;
        for (const QPointF shift : shifts)
            frames.push_back(frame.movedTo(frame.at(shift)));
        m_budget -= static_cast<double>(frames.size());
        const PointPrediction best =
            std::ranges::max(classifyPoints(m_network, m_pyramid, frames), {}, &PointPrediction::onBoard);
        if (best.onBoard < 0.7F || !growsFrom(frame.movedTo(best.center)))
            m_failures.push_back(seed);
    }

    void forgetFailures() { m_failures.clear(); }
    const std::vector<FittedGrid>& boards() const { return m_boards; }

private:
    bool isCovered(const Seed& seed) const {
        const auto holds = [&](const FittedGrid& board) { return contains(board.corners, seed.position); };
        // A seed just outside a known grid would only grow into it again.
        const auto adjoins = [&](const FittedGrid& grid) {
            const double cell = grid.points[{}].sampled.across.x();
            const auto reaches = [&](Qt::Edge side) {
                return contains(grid.corners, seed.position + go::towards(side) * cell);
            };
            return hasSimilarCell(cell, seed) && std::ranges::any_of(go::sides, reaches);
        };
        const auto isNear = [&](const Seed& other) {
            return hasSimilarCell(other.cell.width(), seed) &&
                   QLineF(other.position, seed.position).length() < 3 * seed.cell.width();
        };
        return std::ranges::any_of(m_boards, holds) || std::ranges::any_of(m_boards, adjoins) ||
               std::ranges::any_of(m_emptyGrids, adjoins) || std::ranges::count_if(m_failures, isNear) >= 3;
    }

    bool growsFrom(const CellFrame& origin) {
        GridFitter fitter(m_network, m_pyramid, origin);
        FittedGrid board = fitter.result(fitter.grow());
        m_evaluations += fitter.evaluations();
        if (isGoBoard(board) && insertIfBest(m_boards, board, gridsOverlap, pointCount)) {
            // Where there is one diagram there are often more.
            m_budget += 60;
            return true;
        }
        // The cost is capped, so that a large table leaves enough budget for a board beside it.
        m_budget -= std::min(static_cast<double>(fitter.evaluations()), 150.0);
        if (isGrid(board))
            m_emptyGrids.push_back(std::move(board));
        return false;
    }

    const Network& m_network;
    const Pyramid& m_pyramid;
    /// How many more network evaluations may be spent without finding a board.
    double m_budget;
    size_t m_evaluations = 0;
    std::vector<FittedGrid> m_boards;
    std::vector<FittedGrid> m_emptyGrids;
    std::vector<Seed> m_failures;
};

/// Frames of every plausible cell size at the outline's centre. Each comes at four offsets, so one is near a point.
std::vector<CellFrame> trialFrames(const Corners& corners) {
    constexpr double minCell = 8;
    const Homography outline(corners, {1, 1});
    const QPointF center = outline.map({0.5, 0.5});
    const auto extent = [&](QPointF step) { return (outline.map(QPointF(0.5, 0.5) + step / 100) - center) * 100; };
    const QPointF across = extent({1, 0});
    const QPointF down = extent({0, 1});
    const double aspect = std::hypot(across.x(), across.y()) / std::hypot(down.x(), down.y());
    std::vector<double> rowsPerColumn{1 / aspect};
    // It may be a square board that is seen at a slant.
    if (const double slant = std::abs(std::log(aspect)); slant > 0.05 && slant < 0.5)
        rowsPerColumn.push_back(1);
    const double maxColumns = std::min<double>(std::hypot(across.x(), across.y()) / minCell, maxBoardSide);
    std::vector<CellFrame> frames;
    for (int step = 0; 2 * std::pow(1.07, step) < maxColumns; ++step) {
        const double columns = 2 * std::pow(1.07, step);
        for (const double ratio : rowsPerColumn) {
            const CellFrame frame{center, across / columns, down / (columns * ratio)};
            for (const Cell half : CellsOf(QRect(0, 0, 2, 2)))
                frames.push_back(frame.movedTo(frame.at(QPointF(half) / 2)));
        }
    }
    return frames;
}

/// The grid area that lies inside the corners, measured along the origin's row and column.
QRect areaWithin(const Homography& homography, const Corners& corners) {
    const auto last = [&](Cell step) {
        Cell cell;
        while (cell.manhattanLength() + 1 < maxBoardSide / 2 && contains(corners, homography.map(cell + step)))
            cell += step;
        return cell;
    };
    return {last({-1, 0}) + last({0, -1}), last({1, 0}) + last({0, 1})};
}

} // namespace

std::vector<FittedGrid> findBoards(const Network& network, const Pyramid& pyramid) {
    constexpr std::array<QPointF, 4> shifts{{{0, 0}, {0.5, 0.5}, {0.5, 0}, {0, 0.5}}};
    const auto likelyShifts = [](const Seed& seed) -> size_t { return seed.mayBeGap ? 2 : 1; };
    const std::vector<Seed> seeds = findSeeds(pyramid);
    BoardSearch search(network, pyramid);
    for (const Seed& seed : seeds)
        search.tryAt(seed, std::span(shifts).first(likelyShifts(seed)));
    search.forgetFailures();
    for (const Seed& seed : seeds)
        search.tryAt(seed, std::span(shifts).subspan(likelyShifts(seed)));
    return search.boards();
}

std::optional<FittedGrid> fitGridWithin(const Network& network, const Pyramid& pyramid, const Corners& corners) {
    if (pyramid.bounds().isEmpty() || !isConvex(corners) || !pyramid.bounds().intersects(boundsOf(corners)))
        return std::nullopt;
    constexpr size_t maxTrialEvaluations = 6000;
    std::vector<PointPrediction> trials = classifyPoints(network, pyramid, trialFrames(corners));
    std::ranges::stable_sort(trials, std::greater(), &PointPrediction::onBoard);
    std::optional<FittedGrid> best;
    double bestCoverage = 0;
    size_t evaluations = 0;
    for (const PointPrediction& trial : trials) {
        if (trial.onBoard < 0.5F || bestCoverage > 0.9 || evaluations > maxTrialEvaluations)
            break;
        GridFitter fitter(network, pyramid, trial.sampled.movedTo(trial.center));
        const QRect grown = fitter.grow();
        const QRect area = areaWithin(fitter.homography(), corners);
        const QRect confirmed = grown & area;
        const double coverage = 1.0 * confirmed.width() * confirmed.height() / (area.width() * area.height());
        if (std::min(confirmed.width(), confirmed.height()) >= 2 && coverage > bestCoverage) {
            if (FittedGrid board = fitter.result(area); board.confidence() > 0.5 && isConvex(board.corners)) {
                best = std::move(board);
                bestCoverage = coverage;
            }
        }
        evaluations += fitter.evaluations();
    }
    return best;
}

} // namespace boardmark::pictures::go_board
