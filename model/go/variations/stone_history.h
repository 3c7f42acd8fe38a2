#pragma once

// The stones of a Go diagram through all its moves, in a form that is quick to compare with another's.

#include "model/go/diagram.h"
#include "model/tree/position_history.h"
#include <bitset>

namespace boardmark::go {

class StoneHistory final : public PositionHistory {
public:
    explicit StoneHistory(const Diagram& diagram);

    int moveCount() const override { return static_cast<int>(m_turns.size()); }
    int numberAfter(int count) const override;
    int initialStoneCount() const override { return static_cast<int>(m_stones.size()); }
    /// With `isNear`, a diagram whose position no edge fixes is tried at every offset.
    std::optional<ParentLink> findParentLink(const PositionHistory& earlier, bool isNear) const override;
    std::optional<ContinuityError> nearMissOf(const PositionHistory& earlier) const override;
    std::optional<int> expectedNumber(const PositionHistory& earlier, const ParentLink& parentLink) const override;

    QSize size() const { return m_sites.area().size(); }
    /// The colour of the move after the first `count`.
    Stone colorAfter(int count) const;
    /// Which of the first `count` moves, from 1, last put a stone on the point or captured one there. 0 if none.
    int lastChangeAt(Cell cell, int count) const;

private:
    /// A quick filter: false if `later` has the same shape and starts with a stone that this diagram never has.
    bool mayLeadTo(const StoneHistory& later) const {
        return (later.m_startBits & ~m_everBits).none() || size() != later.size() || m_edges != later.m_edges;
    }
    /// Where the upper left point of `later` lies in this diagram, judging by their edges or else their star points.
    /// `nullopt` if they cannot be parts of one board.
    std::optional<Cell> likelyOffsetOf(const StoneHistory& later) const;
    /// The other offsets at which one diagram fits inside the other, along the axes that no edge fixes.
    std::vector<Cell> otherOffsetsOf(const StoneHistory& later) const;

    struct Comparison {
        /// The number of the later diagram's unnumbered stones in the overlap.
        int matchedStones = 0;
        /// How many points in the overlap differ after 0, 1, 2... moves.
        std::vector<int> differences;
    };
    /// `nullopt` if more than `tolerance` points differ after every move, or no stone in the overlap matches.
    std::optional<Comparison> compare(const StoneHistory& later, Cell offset, int tolerance) const;
    Grid<Stone> stonesAfter(int count) const;

    struct Site {
        Stone start : 3 = Stone::None;
        /// A bit for each `Stone` value that the point has at some time.
        std::uint8_t ever : 3 = 0;
        bool marked : 1 = false;
    };
    struct Change {
        std::uint8_t x = 0;
        std::uint8_t y = 0;
        Stone from = Stone::None;
        Stone to = Stone::None;

        Cell cell() const { return {x, y}; }
    };
    struct Turn {
        int number = 0;
        Stone color = Stone::Black;
        /// The end of its entries in `m_changes`.
        int end = 0;
    };

    /// Whether a board edge of one diagram would run through the other.
    bool edgesClash(const StoneHistory& later, Cell offset) const;

    /// A Bloom filter: each pair of point and colour sets one bit.
    using StoneBits = std::bitset<128>;

    StoneBits m_startBits;
    StoneBits m_everBits;
    Grid<Site> m_sites;
    /// The unnumbered stones.
    std::vector<Change> m_stones;
    std::vector<Change> m_changes;
    std::vector<Turn> m_turns;
    Edges m_edges;
    Cell m_origin;
    int m_firstNumber;
    Stone m_firstColor;
};

} // namespace boardmark::go
