// Plays through the nodes of an SGF game.
#pragma once

#include "model/go/position.h"
#include "parsers/notation/sgf/syntax.h"

namespace boardmark::sgf {

/// Why a game cannot be played through: a warning if it is not Go, an error if its board is impossible.
std::optional<Problem> obstacleOf(const Tree& tree);
/// The empty board of a game without an obstacle.
go::Diagram boardOf(const Tree& tree);

go::Stone colorOf(const Value& move);
/// The value of `PL`, which is not empty.
go::Stone playerIn(QStringView raw);
/// What the node's `MN` says.
std::optional<int> moveNumberIn(const Tree& tree, int node);
bool isPass(QSize board, QStringView raw);
bool isSetup(const Value& value);

/// The stones as one walks down a line of nodes.
class Replay {
public:
    Replay(const Tree& tree, const go::Diagram& board) : m_tree(&tree), m_position(board) {}

    /// Adds and removes the node's stones, and says whether that changed any.
    bool addStones(int node);
    /// The stone that the node's move lands on. FF[4] has the move replace it.
    std::optional<Cell> stoneUnderMove(int node) const;
    /// `addStones`, which also takes away a stone under the move.
    bool setUp(int node);
    /// False if the node's move cannot be played. Suicide and retaking a ko can: some rules allow them.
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

/// Ends `line` at its first fault, and returns the number of moves before that.
int checkLine(const Tree& tree, const go::Diagram& board, std::vector<int>& line, std::vector<Problem>& problems);

/// "Q16"
QString nameOf(QSize board, Cell cell);

} // namespace boardmark::sgf
