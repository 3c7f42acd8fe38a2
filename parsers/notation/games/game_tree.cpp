#include "parsers/notation/games/game_tree.h"

#include <algorithm>

namespace boardmark {

int GameTree::add(int parent) {
    const int node = size();
    Node& above = m_nodes[parent];
    (above.lastChild == none ? above.firstChild : m_nodes[above.lastChild].sibling) = node;
    above.lastChild = node;
    m_nodes.push_back({.parent = parent});
    return node;
}

int GameTree::endOfLine(int node) const {
    while (next(node) != none)
        node = next(node);
    return node;
}

std::vector<int> GameTree::branches() const {
    std::vector<int> starts{0};
    for (int node = 1; node < size(); ++node) {
        if (next(parent(node)) != node)
            starts.push_back(node);
    }
    return starts;
}

int GameTree::branchOf(int variation) const {
    const std::vector<int> starts = branches();
    return variation >= 0 && variation < std::ssize(starts) ? starts[variation] : 0;
}

std::vector<int> GameTree::line(int variation) const {
    std::vector<int> nodes;
    for (int node = endOfLine(branchOf(variation)); node != none; node = parent(node))
        nodes.push_back(node);
    std::ranges::reverse(nodes);
    return nodes;
}

std::vector<int> GameTree::largestChildren() const {
    std::vector<int> sizes(m_nodes.size(), 1);
    std::vector<int> largest(m_nodes.size(), none);
    for (int node = size() - 1; node > 0; --node) {
        const int above = parent(node);
        sizes[above] += sizes[node];
        if (largest[above] == none || sizes[node] > sizes[largest[above]])
            largest[above] = node;
    }
    return largest;
}

} // namespace boardmark
