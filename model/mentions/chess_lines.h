// The chess positions of a post, joined by the moves that its prose plays.
#pragma once

#include "model/chess/position.h"
#include "model/text/text.h"

namespace boardmark::chess {

/// How many half-moves precede a position, by its move number.
inline int plyOf(const Position& position) {
    return 2 * (position.moveNumber() - 1) + (position.whiteToMove() ? 0 : 1);
}
size_t hashOfPieces(const Position& position);
std::vector<Cell> differingSquares(const Position& a, const Position& b);
int countOfPieces(const Position& position);

/// A game that is written inside a diagram, up to the first illegal move of each line.
struct WrittenGame {
    struct Ply {
        /// In the diagram's source: the move with any number, and the move alone.
        TextRange range;
        TextRange word;
        /// An earlier ply, or -1 for the start.
        int parent = -1;
        std::optional<Move> move;
    };

    Position start;
    std::vector<Ply> plies;
    /// The ply after which the diagram shows the position, or -1.
    int shown = -1;
};

/// A forest with a node for each move. A root is the initial position, or a diagram that no moves lead to.
class Lines {
public:
    static constexpr int none = -1;
    static constexpr int start = 0;

    int count() const { return static_cast<int>(m_nodes.size()); }
    const Position& positionOf(int node) const { return m_nodes[node].position; }
    int plyOf(int node) const { return chess::plyOf(positionOf(node)); }
    /// The move that leads to a node. `nullopt` for a root and for the null move.
    const std::optional<Move>& moveOf(int node) const { return m_nodes[node].move; }
    int parentOf(int node) const { return m_nodes[node].parent; }
    /// The main continuation comes first.
    const std::vector<int>& childrenOf(int node) const { return m_nodes[node].children; }
    int nextOf(int node) const { return childrenOf(node).empty() ? none : childrenOf(node).front(); }
    int childOf(int node, const std::optional<Move>& move) const;
    /// The node itself if it has that ply. `none` if there is none, or if `node` is `none`.
    int ancestorAt(int node, int ply) const;
    bool leadsTo(int node, int later) const { return ancestorAt(later, plyOf(node)) == node; }
    /// From the root to the node.
    std::vector<int> pathTo(int node) const;

    int addRoot(const Position& position);
    /// If `root` is given, that tree becomes the new child.
    int addChild(int node, const std::optional<Move>& move, int root = none);
    /// Makes the moves that lead to a node the main continuations, wherever no other has been made so.
    void promote(int node);

private:
    struct Node {
        Position position;
        std::optional<Move> move;
        int parent = none;
        std::vector<int> children;
        bool isMain = false;
    };

    std::vector<Node> m_nodes{Node{Position::start()}};
};

} // namespace boardmark::chess
