#include "model/go/variations/stone_history.h"

#include "model/go/coordinates.h"
#include "model/go/sequence.h"

#include <algorithm>

namespace boardmark::go {

namespace {

std::uint8_t bitOf(Stone stone) {
    return 1U << static_cast<unsigned>(stone);
}

/// A half stone stands for either colour or none, so it says nothing about a position.
Stone wholeStone(Stone stone) {
    return stone > Stone::White ? Stone::None : stone;
}

/// Passes, kos and moves outside the overlap can give the same position after several move counts. Prefers the count
/// that fits the numbering, and then the latest.
int likeliestCount(const StoneHistory& later, const StoneHistory& earlier, const std::vector<int>& differences,
                   int most) {
    int best = -1;
    for (int count = 0; count <= earlier.moveCount(); ++count) {
        if (differences[count] > most)
            continue;
        if (count > 0 && earlier.numberAfter(count) == later.numberAfter(0))
            return count;
        best = best < 0 || differences[count] <= differences[best] ? count : best;
    }
    return best;
}

} // namespace

StoneHistory::StoneHistory(const Diagram& diagram)
    : m_sites(diagram.columns(), diagram.rows(), Site()), m_edges(diagram.edges), m_origin(originOf(diagram)),
      m_firstNumber(diagram.firstNumber), m_firstColor(diagram.firstColor) {
    const auto changeAt = [this](Cell cell, Stone from, Stone to) {
        if (to != Stone::None)
            m_everBits.set((cell.y() * 37U + cell.x() * 2U + static_cast<unsigned>(to)) % m_everBits.size());
        return Change{static_cast<std::uint8_t>(cell.x()), static_cast<std::uint8_t>(cell.y()), from, to};
    };
    for (const Cell cell : CellsOf(m_sites)) {
        const Point& point = diagram.points[cell];
        const Stone stone = point.isMove() ? Stone::None : wholeStone(point.stone);
        m_sites[cell] =
            Site{stone, bitOf(stone), point.mark != Mark::None || point.label || point.stone > Stone::White};
        if (stone != Stone::None)
            m_stones.push_back(changeAt(cell, Stone::None, stone));
    }
    m_stones.shrink_to_fit();
    m_startBits = m_everBits;

    const std::vector<Move> moves = movesOf(diagram);
    if (moves.empty())
        return;
    Position position(diagram);
    Grid<Stone> stones = stonesAfter(0);
    for (const Move& move : moves) {
        std::vector<Cell> changed = position.play(move.cell, move.color);
        if (move.cell)
            changed.push_back(*move.cell);
        for (const Cell cell : changed) {
            const Stone stone = position.at(cell);
            m_changes.push_back(changeAt(cell, std::exchange(stones[cell], stone), stone));
            m_sites[cell].ever |= bitOf(stone);
        }
        m_turns.push_back({move.number, move.color, static_cast<int>(m_changes.size())});
    }
}

int StoneHistory::numberAfter(int count) const {
    if (count > 0)
        return m_turns[count - 1].number + 1;
    return m_turns.empty() ? m_firstNumber : m_turns.front().number;
}

Stone StoneHistory::colorAfter(int count) const {
    if (count > 0)
        return opposite(m_turns[count - 1].color);
    return m_turns.empty() ? m_firstColor : m_turns.front().color;
}

bool StoneHistory::edgesClash(const StoneHistory& later, Cell offset) const {
    const QRect own = m_sites.area();
    const QRect other = later.m_sites.area().translated(offset);
    const std::array<int, 4> overhangs{own.top() - other.top(), other.right() - own.right(),
                                       other.bottom() - own.bottom(), own.left() - other.left()};
    for (size_t i = 0; i < sides.size(); ++i) {
        if ((overhangs[i] > 0 && m_edges.testFlag(sides[i])) || (overhangs[i] < 0 && later.m_edges.testFlag(sides[i])))
            return true;
    }
    return false;
}

std::optional<Cell> StoneHistory::likelyOffsetOf(const StoneHistory& later) const {
    const QSize spare = size() - later.size();
    const Edges shared = m_edges & later.m_edges;
    const auto along = [&](Qt::Edge near, int slack, int guess) {
        const Edges ends = near | opposite(near);
        if (shared.testFlag(near) || (slack == 0 && (m_edges & ends) == (later.m_edges & ends)))
            return 0;
        return shared.testFlag(opposite(near)) ? slack : guess;
    };
    const Cell guess = later.m_origin - m_origin;
    const Cell offset(along(Qt::LeftEdge, spare.width(), guess.x()), along(Qt::TopEdge, spare.height(), guess.y()));
    return edgesClash(later, offset) ? std::nullopt : std::optional(offset);
}

std::vector<Cell> StoneHistory::otherOffsetsOf(const StoneHistory& later) const {
    const std::optional<Cell> likely = likelyOffsetOf(later);
    std::vector<Cell> offsets;
    const auto isLoose = [&](Edges ends) { return !(m_edges & ends) || !(later.m_edges & ends); };
    const bool looseAcross = isLoose(Qt::LeftEdge | Qt::RightEdge);
    const bool looseDown = isLoose(Qt::TopEdge | Qt::BottomEdge);
    const QSize spare = size() - later.size();
    for (const Cell offset : CellsOf(areaBetween({}, {spare.width(), spare.height()}))) {
        const bool moved =
            likely && ((!looseAcross && offset.x() != likely->x()) || (!looseDown && offset.y() != likely->y()));
        if ((looseAcross || looseDown) && !moved && offset != likely && !edgesClash(later, offset))
            offsets.push_back(offset);
    }
    return offsets;
}

std::optional<StoneHistory::Comparison> StoneHistory::compare(const StoneHistory& later, Cell offset,
                                                              int tolerance) const {
    Comparison comparison;
    int mismatches = 0;
    for (const Change& stone : later.m_stones) {
        const Cell cell = stone.cell() + offset;
        if (!m_sites.contains(cell))
            continue;
        ++comparison.matchedStones;
        if ((m_sites[cell].ever & bitOf(stone.to)) == 0 && ++mismatches > tolerance)
            return std::nullopt;
    }
    if (comparison.matchedStones == mismatches)
        return std::nullopt;

    int differences = 0;
    for (const Cell cell : CellsOf(m_sites.area() & later.m_sites.area().translated(offset)))
        differences += m_sites[cell].start != later.m_sites[cell - offset].start ? 1 : 0;
    comparison.differences = {differences};
    int next = 0;
    for (const Turn& turn : m_turns) {
        for (; next < turn.end; ++next) {
            const Change& change = m_changes[next];
            if (const Cell cell = change.cell() - offset; later.m_sites.contains(cell))
                differences += (change.from == later.m_sites[cell].start) - (change.to == later.m_sites[cell].start);
        }
        comparison.differences.push_back(differences);
    }
    if (std::ranges::min(comparison.differences) > tolerance)
        return std::nullopt;
    return comparison;
}

int StoneHistory::lastChangeAt(Cell cell, int count) const {
    for (; count > 0; --count) {
        const auto first = m_changes.begin() + (count > 1 ? m_turns[count - 2].end : 0);
        if (std::any_of(first, m_changes.begin() + m_turns[count - 1].end,
                        [&](const Change& change) { return change.cell() == cell; }))
            break;
    }
    return count;
}

Grid<Stone> StoneHistory::stonesAfter(int count) const {
    Grid<Stone> stones(m_sites.columns(), m_sites.rows());
    for (const Change& stone : m_stones)
        stones[stone.cell()] = stone.to;
    for (int index = 0; count > 0 && index < m_turns[count - 1].end; ++index)
        stones[m_changes[index].cell()] = m_changes[index].to;
    return stones;
}

std::optional<ParentLink> StoneHistory::findParentLink(const PositionHistory& other, bool isNear) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    if (!isNear && !earlier.mayLeadTo(*this))
        return std::nullopt;
    const auto at = [&](Cell offset) -> std::optional<ParentLink> {
        const std::optional<StoneHistory::Comparison> comparison = earlier.compare(*this, offset, 0);
        if (!comparison)
            return std::nullopt;
        return ParentLink{0, likeliestCount(*this, earlier, comparison->differences, 0), offset,
                          comparison->matchedStones};
    };
    const std::optional<Cell> likely = earlier.likelyOffsetOf(*this);
    if (std::optional<ParentLink> parentLink = likely ? at(*likely) : std::nullopt; parentLink || !isNear)
        return parentLink;
    // One or two stones would match almost any position at some offset.
    constexpr int fewestToSlide = 3;
    for (const Cell offset : earlier.otherOffsetsOf(*this)) {
        if (std::optional<ParentLink> parentLink = at(offset); parentLink && parentLink->matchedStones >= fewestToSlide)
            return parentLink;
    }
    return std::nullopt;
}

std::optional<ContinuityError> StoneHistory::nearMissOf(const PositionHistory& other) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    constexpr int tolerance = 2;
    constexpr int fewestTellingMoves = 4;
    const std::optional<Cell> offset = earlier.likelyOffsetOf(*this);
    const auto comparison = offset ? earlier.compare(*this, *offset, tolerance) : std::nullopt;
    if (!comparison)
        return std::nullopt;
    const int after = likeliestCount(*this, earlier, comparison->differences, tolerance);
    ContinuityError error{{0, after, *offset, comparison->matchedStones}};

    const Grid<Stone> start = earlier.stonesAfter(0);
    const Grid<Stone> right = earlier.stonesAfter(after);
    const Grid<Stone> own = stonesAfter(0);
    int movesShown = 0;
    bool onlyAdds = true;
    for (const Cell cell : CellsOf(own.area() & right.area().translated(-*offset))) {
        const Stone stone = right[cell + *offset];
        // A mark on the point shows that the difference is intended.
        if (own[cell] != stone && m_sites[cell].marked)
            return std::nullopt;
        if (own[cell] != stone)
            error.cells.push_back(cell);
        onlyAdds = onlyAdds && (own[cell] == stone || stone == Stone::None);
        movesShown += stone != Stone::None && own[cell] == stone && start[cell + *offset] != stone ? 1 : 0;
    }

    // Similar problems share their set-up but not their moves, and a result diagram often adds a stone or two.
    const bool numbersOn = after > 0 && numberAfter(0) > 1 && numberAfter(0) == earlier.numberAfter(after);
    const bool showsAllMoves = after == earlier.moveCount() && movesShown >= fewestTellingMoves && !onlyAdds;
    const bool isAlike = comparison->matchedStones > std::ssize(error.cells) && movesShown > 0;
    return !error.cells.empty() && isAlike && (numbersOn || showsAllMoves) ? std::optional(error) : std::nullopt;
}

std::optional<int> StoneHistory::expectedNumber(const PositionHistory& other, const ParentLink& parentLink) const {
    const auto& earlier = static_cast<const StoneHistory&>(other);
    const int own = numberAfter(0);
    const int right = earlier.numberAfter(parentLink.after);
    if (parentLink.after == 0 || moveCount() == 0 || own <= 1 || own == right || m_firstNumber == right)
        return std::nullopt;
    constexpr int usualRun = 10;
    const bool sameColor = colorAfter(0) == earlier.colorAfter(parentLink.after);
    const bool onePlayedElsewhere = own == right + 1 && !sameColor;
    const bool showsMore = own > right && parentLink.matchedStones < initialStoneCount();
    const bool takesUpTheGame = earlier.numberAfter(0) == 1 && own > right + usualRun;
    const bool matchesItsRival =
        parentLink.after < earlier.moveCount() && own == earlier.numberAfter(parentLink.after + 1) - 1;
    return onePlayedElsewhere || showsMore || takesUpTheGame || matchesItsRival ? std::nullopt : std::optional(right);
}

} // namespace boardmark::go
