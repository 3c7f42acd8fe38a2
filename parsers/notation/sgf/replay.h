// Plays through the nodes of an SGF game.
#pragma once

#include "model/go/position.h"
#include "parsers/notation/sgf/syntax.h"

namespace boardmark::sgf {

/// Why a game cannot be played through: a warning if it is not Go, an error if its board is impossible.
std::optional<Problem> unplayableReason(const Tree& tree);
/// The empty board of a game that has passed `unplayableReason`.
go::Diagram boardOf(const Tree& tree);

go::Stone colorOf(const Value& move);
/// Parses the value of `PL`, which must not be empty.
go::Stone playerIn(QStringView raw);
/// What the node's `MN` says.
std::optional<int> moveNumberIn(const Tree& tree, int node);
bool isPass(QSize board, QStringView raw);
bool isSetup(const Value& value);

/// Tracks the stones along a line of nodes.
class Replay {
public:
    Replay(const Tree& tree, const go::Diagram& board) : m_tree(&tree), m_position(board) {}

    /// Applies the node's `AB`, `AW` and `AE`. Returns whether any stone changed.
    bool addStones(int node);
    /// The stone that the node's move lands on. FF[4] has the move replace it.
    std::optional<Cell> stoneUnderMove(int node) const;
    /// Like `addStones`, but also removes a stone under the move.
    bool setUp(int node);
    /// False if the node's move is off the board. Suicide and retaking a ko are accepted, since some rules allow them.
    bool play(int node);
    bool enter(int node);
    /// Why `play` failed.
    Problem faultAt(int node) const;

    int moveCount() const { return m_moveCount; }
    const Grid<go::Stone>& stones() const { return m_position.stones(); }
    QSize size() const { return stones().area().size(); }

private:
    const Tree* m_tree;
    go::Position m_position;
    int m_moveCount = 0;
};

/// Truncates `line` after its first unplayable move, and returns the number of moves before that.
int checkLine(const Tree& tree, const go::Diagram& board, std::vector<int>& line, std::vector<Problem>& problems);

/// "Q16"
QString nameOf(QSize board, Cell cell);

} // namespace boardmark::sgf
