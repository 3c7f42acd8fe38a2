// The tree of a game's variations, and the lines of play through it.
#pragma once

#include <vector>

namespace boardmark {

/// The shape of a game with variations. Node 0 is the root, and a node's first child continues its line.
class GameTree {
public:
    static constexpr int none = -1;

    /// Returns the new node. Nodes are numbered in the order they are added.
    int add(int parent);

    int size() const { return static_cast<int>(m_nodes.size()); }
    int parent(int node) const { return m_nodes[node].parent; }
    int next(int node) const { return m_nodes[node].firstChild; }
    /// The next alternative to a node.
    int sibling(int node) const { return m_nodes[node].sibling; }
    int endOfLine(int node) const;

    /// The first node of each variation, starting with the root for the main line.
    std::vector<int> branches() const;
    /// The same for one variation. The root if there is no such variation.
    int branchOf(int variation) const;
    /// The nodes of a variation from the root on. The main line if there is no such variation.
    std::vector<int> line(int variation) const;

    /// How many legal moves lead to each node. `State` has `bool enter(int node)`, false for an illegal move, and `int
    /// moveCount()`.
    template <typename State>
    std::vector<int> moveCounts(const State& start) const;

private:
    struct Node {
        int parent = none;
        int firstChild = none;
        int lastChild = none;
        int sibling = none;
    };

    /// For each node, the child with the most descendants.
    std::vector<int> largestChildren() const;

    std::vector<Node> m_nodes{Node{}};
};

template <typename State>
std::vector<int> GameTree::moveCounts(const State& start) const {
    struct Visit {
        int node;
        int child;
        State state;
    };
    const std::vector<int> largest = largestChildren();
    std::vector<int> counts(m_nodes.size(), none);
    std::vector<Visit> visits{{0, none, start}};
    const auto enter = [&](int node) {
        Visit& visit = visits.back();
        visit.node = node;
        visit.child = next(node);
        if (visit.state.enter(node))
            counts[node] = visit.state.moveCount();
        else
            visits.pop_back();
    };
    // The largest child comes last and takes over its parent's state, so only a logarithmic number of states is kept.
    for (enter(0); !visits.empty();) {
        const int last = largest[visits.back().node];
        const int child = visits.back().child;
        if (last == none) {
            visits.pop_back();
        } else if (child == none) {
            enter(last);
        } else {
            visits.back().child = m_nodes[child].sibling;
            if (child == last)
                continue;
            visits.push_back(Visit(visits.back()));
            enter(child);
        }
    }
    for (int node = 0; node < size(); ++node) {
        if (counts[node] == none)
            counts[node] = node == 0 ? 0 : counts[parent(node)];
    }
    return counts;
}

} // namespace boardmark
