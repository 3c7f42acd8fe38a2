#include "parsers/pictures/go_board/board_search.h"

#include "parsers/pictures/go_board/seeds.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

int pointCount(const Board& board) {
    return board.points.columns() * board.points.rows();
}

bool covers(const Corners& corners, QPointF place) {
    for (size_t index = 0; index < corners.size(); ++index) {
        const QPointF side = corners[(index + 1) % 4] - corners[index];
        const QPointF way = place - corners[index];
        if (side.x() * way.y() < side.y() * way.x())
            return false;
    }
    return true;
}

bool isGrid(const Board& board) {
    return std::min(board.points.columns(), board.points.rows()) >= 2 && pointCount(board) >= 9 &&
           board.certainty() > 0.85 && isConvex(board.corners);
}

bool isGoBoard(const Board& board) {
    return isGrid(board) && std::ranges::any_of(board.points, &PointReading::showsGo);
}

/// Of the four places that a seed may stand for, the one that is a point.
std::optional<Spot> pointAt(const Network& network, const Pyramid& picture, const Seed& seed) {
    const Spot spot{seed.place, {seed.cell.width(), 0}, {0, seed.cell.height()}};
    const std::array spots{spot, spot.movedTo(spot.at({0.5, 0.5})), spot.movedTo(spot.at({0.5, 0})),
                           spot.movedTo(spot.at({0, 0.5}))};
    const PointReading best = std::ranges::max(readPoints(network, picture, spots), {}, &PointReading::onBoard);
    return best.onBoard > 0.7F ? std::optional(spot.movedTo(best.middle)) : std::nullopt;
}

bool isAlike(double cell, const Seed& seed) {
    return std::abs(cell / seed.cell.width() - 1) < 0.15;
}

/// Remembers where the search has been, so that it goes on elsewhere.
class Findings {
public:
    bool explain(const Seed& seed) const {
        const auto holds = [&](const Board& board) { return covers(board.corners, seed.place); };
        const auto holdsAlike = [&](const Board& grid) {
            return holds(grid) && isAlike(grid.points[{}].examined.across.x(), seed);
        };
        const auto isNear = [&](const Seed& other) {
            return isAlike(other.cell.width(), seed) &&
                   QLineF(other.place, seed.place).length() < 4 * seed.cell.width();
        };
        return std::ranges::any_of(m_boards, holds) || std::ranges::any_of(m_bareGrids, holdsAlike) ||
               std::ranges::count_if(m_failures, isNear) >= 2;
    }

    void addFailure(const Seed& seed) { m_failures.push_back(seed); }
    void addBareGrid(Board grid) { m_bareGrids.push_back(std::move(grid)); }

    /// Of two boards in one place the one with more points stays. Returns whether that is the new one.
    bool addBoard(Board board) {
        const auto overlaps = [&](const Board& other) {
            return covers(other.corners, boundsOf(board.corners).center()) ||
                   covers(board.corners, boundsOf(other.corners).center());
        };
        if (std::ranges::any_of(m_boards, [&](const Board& other) {
                return overlaps(other) && pointCount(other) >= pointCount(board);
            }))
            return false;
        std::erase_if(m_boards, overlaps);
        m_boards.push_back(std::move(board));
        return true;
    }

    const std::vector<Board>& boards() const { return m_boards; }

private:
    std::vector<Board> m_boards;
    std::vector<Board> m_bareGrids;
    std::vector<Seed> m_failures;
};

Spot spotOf(const Lattice& lattice, Cell cell) {
    const QPointF middle = cell + QPointF(0.5, 0.5);
    const auto step = [&](QPointF half) { return lattice.map(middle + half) - lattice.map(middle - half); };
    return {lattice.map(middle), step({0.5, 0}), step({0, 0.5})};
}

/// How many of a few points, spread over the lattice, are points of a board.
double fitOf(const Network& network, const Pyramid& picture, const Lattice& lattice) {
    constexpr int count = 6;
    std::vector<Spot> spots(count);
    for (int index = 0; index < count; ++index) {
        const auto spread = [](int step, int length) { return (2 * step + 1) * length / (2 * count); };
        spots[index] = spotOf(lattice, {spread(index, lattice.size().width()),
                                        spread((index + count / 2) % count, lattice.size().height())});
    }
    double fit = 0;
    for (const PointReading& point : readPoints(network, picture, spots))
        fit += point.onBoard * (1 - point.examined.distanceTo(point.middle));
    return fit;
}

/// The sizes that give nearly square cells, the best fitting first.
std::vector<QSize> likelySizes(const Network& network, const Pyramid& picture, const Corners& corners) {
    constexpr int mostLines = 52;
    constexpr double smallestCell = 8;
    const auto length = [&](size_t from, size_t to) { return QLineF(corners[from], corners[to]).length(); };
    const double width = (length(0, 1) + length(3, 2)) / 2;
    const double height = (length(0, 3) + length(1, 2)) / 2;
    std::multimap<double, QSize, std::greater<>> fits;
    for (const Cell size : CellsOf(QRect(Cell(2, 2), Cell(mostLines, mostLines)))) {
        const double cell = width / size.x();
        const double squareRows = height / cell;
        const bool isSquarish = std::abs(size.y() - squareRows) < std::min(0.6 + 0.12 * squareRows, 2.5);
        if (cell >= smallestCell && (isSquarish || (size.x() == size.y() && std::abs(height / width - 1) < 0.3)))
            fits.emplace(fitOf(network, picture, Lattice(corners, {size.x(), size.y()})), QSize(size.x(), size.y()));
    }
    std::vector<QSize> sizes;
    for (auto fit = fits.begin(); fit != fits.end() && sizes.size() < 4; ++fit)
        sizes.push_back(fit->second);
    return sizes;
}

} // namespace

std::vector<Board> findBoards(const Network& network, const Pyramid& picture) {
    // The number of samples that may be spent in vain.
    double patience = std::clamp(2e-4 * picture.bounds().width() * picture.bounds().height(), 400.0, 3000.0);
    Findings findings;
    for (const Seed& seed : findSeeds(picture)) {
        if (patience <= 0)
            break;
        if (findings.explain(seed))
            continue;
        patience -= 4;
        const std::optional<Spot> origin = pointAt(network, picture, seed);
        if (!origin) {
            findings.addFailure(seed);
            continue;
        }
        Survey survey(network, picture, *origin);
        Board board = survey.board(survey.explore());
        if (isGoBoard(board) && covers(board.corners, seed.place) && findings.addBoard(board))
            continue;
        // A large table must not use up what a board beside it needs.
        patience -= std::min<double>(survey.effort(), 200);
        findings.addFailure(seed);
        if (isGrid(board))
            findings.addBareGrid(std::move(board));
    }
    return findings.boards();
}

std::optional<Board> boardWithin(const Network& network, const Pyramid& picture, const Corners& corners) {
    if (picture.bounds().isEmpty() || !isConvex(corners))
        return std::nullopt;
    std::optional<Board> best;
    for (const QSize size : likelySizes(network, picture, corners)) {
        const Lattice lattice(corners, size);
        const Cell middle(size.width() / 2, size.height() / 2);
        const QRect area(-middle, size);
        std::vector<Landmark> landmarks;
        for (const Cell cell : CellsOf(area))
            landmarks.push_back({cell, spotOf(lattice, cell + middle).middle});
        Survey survey(network, picture, spotOf(lattice, middle));
        survey.assume(landmarks);
        Board board = survey.board(area);
        if (isConvex(board.corners) && board.certainty() > (best ? best->certainty() : 0.5))
            best = std::move(board);
    }
    return best;
}

} // namespace boardmark::pictures::go_board
