// A tree of move sequences: the variations of a game record, or the diagrams of a post.
#pragma once

#include "model/board/grid.h"

namespace boardmark {

/// Where a node branches off its parent.
struct ParentLink {
    int parent = 0;
    /// How many of the parent's moves are played before it.
    int after = 0;
    /// For a diagram: where its upper left cell lies in the parent, and how many of its stones match the parent.
    Cell offset;
    int matchedStones = 0;

    bool operator==(const ParentLink&) const = default;
};

/// A line, and the variations that branch from it.
struct LineWithVariations {
    struct Member {
        int index = 0;
        /// Its upper left cell, relative to that of the line's first diagram.
        Cell origin;
    };

    std::vector<Member> line;
    std::vector<int> variations;
};

/// Independent of the game. A node's *follow-up* is its first child that starts after all its moves, and a *line* is a
/// chain of follow-ups. Any other child is a *variation*.
class MoveTree {
public:
    /// The parent must be in the tree already.
    void addNode(int moveCount, const std::optional<ParentLink>& parentLink);
    void clear() { m_nodes.clear(); }

    int count() const { return static_cast<int>(m_nodes.size()); }
    int moveCount(int node) const { return m_nodes[node].moveCount; }
    /// How many moves lead to the node from its root.
    int movesBefore(int node) const { return m_nodes[node].movesBefore; }
    /// The node that contains a move, counted from the root, on the path to the end of `node`.
    int nodeOfMove(int node, int move) const;

    const std::optional<ParentLink>& parentLinkOf(int node) const { return m_nodes[node].parentLink; }
    /// Like `parentLinkOf`, but skips ancestors that merely start from the same position.
    const std::optional<ParentLink>& branchOf(int node) const { return m_nodes[node].branch; }
    std::optional<int> nextOf(int node) const { return m_nodes[node].next; }
    /// The node of which this one is the follow-up.
    std::optional<int> previousOf(int node) const;
    /// The indentation level in a list, where follow-ups and variations go below the first node of their line.
    int depthOf(int node) const { return m_nodes[node].depth; }

    bool hasChildren(int node) const { return m_nodes[node].hasChildren; }

    // These return nodes in ascending order.
    std::vector<int> childrenOf(int node) const;
    std::vector<int> descendantsOf(int node) const;
    std::vector<int> lineOf(int node) const;
    LineWithVariations lineWithVariationsOf(int node) const;

private:
    struct Node {
        int moveCount = 0;
        std::optional<ParentLink> parentLink;
        std::optional<ParentLink> branch;
        std::optional<int> next;
        int firstOfLine = 0;
        int depth = 0;
        int movesBefore = 0;
        bool hasChildren = false;
    };

    std::vector<Node> m_nodes;
};

} // namespace boardmark
