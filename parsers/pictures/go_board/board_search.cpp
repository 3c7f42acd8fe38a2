#include "parsers/pictures/go_board/board_search.h"

#include "parsers/pictures/go_board/seeds.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// The most points that are read in one picture: those of about a hundred whole boards.
constexpr size_t mostEffort = 50'000;

int pointCount(const Board& board) {
    return board.points.columns() * board.points.rows();
}

bool isGrid(const Board& board) {
    return std::min(board.points.columns(), board.points.rows()) >= 2 && pointCount(board) >= 9 &&
           board.certainty() > 0.85 && isConvex(board.corners);
}

bool isGoBoard(const Board& board) {
    return isGrid(board) && std::ranges::any_of(board.points, &PointReading::showsGo);
}

bool isAlike(double cell, const Seed& seed) {
    return std::abs(cell / seed.cell.width() - 1) < 0.15;
}

/// Tries seeds, and remembers where it has been, so that it goes on elsewhere.
class Search {
public:
    Search(const Network& network, const Pyramid& picture)
        : m_network(network), m_picture(picture),
          m_patience(std::clamp(1.7e-4 * picture.bounds().width() * picture.bounds().height(), 400.0, 3000.0)) {}

    /// Looks for a point at each of `shifts`, in cells, from the seed.
    void tryAt(const Seed& seed, std::span<const QPointF> shifts) {
        if (m_patience <= 0 || m_effort > mostEffort || isExplained(seed))
            return;
        const Spot spot{seed.place, {seed.cell.width(), 0}, {0, seed.cell.height()}};
        std::vector<Spot> spots;
        for (const QPointF shift : shifts)
            spots.push_back(spot.movedTo(spot.at(shift)));
        m_patience -= static_cast<double>(spots.size());
        const PointReading best = std::ranges::max(readPoints(m_network, m_picture, spots), {}, &PointReading::onBoard);
        if (best.onBoard < 0.7F || !growsFrom(spot.movedTo(best.middle)))
            m_failures.push_back(seed);
    }

    void forgetFailures() { m_failures.clear(); }
    const std::vector<Board>& boards() const { return m_boards; }

private:
    bool isExplained(const Seed& seed) const {
        const auto holds = [&](const Board& board) { return covers(board.corners, seed.place); };
        // From just outside a grid, a survey would only cover it again.
        const auto adjoins = [&](const Board& grid) {
            const double cell = grid.points[{}].examined.across.x();
            const auto reaches = [&](Qt::Edge side) {
                return covers(grid.corners, seed.place + go::towards(side) * cell);
            };
            return isAlike(cell, seed) && std::ranges::any_of(go::sides, reaches);
        };
        const auto isNear = [&](const Seed& other) {
            return isAlike(other.cell.width(), seed) &&
                   QLineF(other.place, seed.place).length() < 3 * seed.cell.width();
        };
        return std::ranges::any_of(m_boards, holds) || std::ranges::any_of(m_boards, adjoins) ||
               std::ranges::any_of(m_bareGrids, adjoins) || std::ranges::count_if(m_failures, isNear) >= 3;
    }

    bool growsFrom(const Spot& origin) {
        Survey survey(m_network, m_picture, origin);
        Board board = survey.board(survey.explore());
        m_effort += survey.effort();
        if (isGoBoard(board) && admit(board))
            return true;
        // A large table must not use up what a board beside it needs.
        m_patience -= std::min(static_cast<double>(survey.effort()), 150.0);
        if (isGrid(board))
            m_bareGrids.push_back(std::move(board));
        return false;
    }

    /// Of two boards in one place the one with more points stays. Returns whether that is the new one.
    bool admit(const Board& board) {
        const auto overlaps = [&](const Board& other) {
            return covers(other.corners, boundsOf(board.corners).center()) ||
                   covers(board.corners, boundsOf(other.corners).center());
        };
        const auto prevails = [&](const Board& other) {
            return overlaps(other) && pointCount(other) >= pointCount(board);
        };
        if (std::ranges::any_of(m_boards, prevails))
            return false;
        std::erase_if(m_boards, overlaps);
        m_boards.push_back(board);
        // Where there is one diagram there are often more.
        m_patience += 60;
        return true;
    }

    const Network& m_network;
    const Pyramid& m_picture;
    /// How many more places may be shown to the network in vain.
    double m_patience;
    size_t m_effort = 0;
    std::vector<Board> m_boards;
    std::vector<Board> m_bareGrids;
    std::vector<Seed> m_failures;
};

} // namespace

std::vector<Board> findBoards(const Network& network, const Pyramid& picture) {
    constexpr std::array<QPointF, 4> shifts{{{0, 0}, {0.5, 0.5}, {0.5, 0}, {0, 0.5}}};
    const auto likelyShifts = [](const Seed& seed) -> size_t { return seed.mayBeGap ? 2 : 1; };
    const std::vector<Seed> seeds = findSeeds(picture);
    Search search(network, picture);
    for (const Seed& seed : seeds)
        search.tryAt(seed, std::span(shifts).first(likelyShifts(seed)));
    search.forgetFailures();
    for (const Seed& seed : seeds)
        search.tryAt(seed, std::span(shifts).subspan(likelyShifts(seed)));
    return search.boards();
}

} // namespace boardmark::pictures::go_board
