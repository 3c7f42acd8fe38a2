#include "model/tree/move_tree.h"

#include <algorithm>

namespace boardmark {

void MoveTree::addNode(int moveCount, const std::optional<Descent>& descent) {
    const int index = count();
    Node& node = m_nodes.emplace_back(Node{.moveCount = moveCount, .descent = descent, .firstOfLine = index});
    if (!descent)
        return;

    Node& parent = m_nodes[descent->parent];
    parent.hasChildren = true;
    Descent branch = *descent;
    if (descent->after == 0 && parent.branch)
        branch = {parent.branch->parent, parent.branch->after, parent.branch->offset + descent->offset,
                  descent->explained};
    node.branch = branch;
    node.movesBefore = parent.movesBefore + descent->after;
    if (descent->after == parent.moveCount && !parent.next) {
        parent.next = index;
        node.firstOfLine = parent.firstOfLine;
    }
    const int above = node.firstOfLine == index ? m_nodes[branch.parent].firstOfLine : node.firstOfLine;
    node.depth = m_nodes[above].depth + 1;
}

int MoveTree::nodeOfMove(int node, int move) const {
    // A node without moves still stands for the position that it starts from.
    while (descentOf(node) && (move < movesBefore(node) || (move == movesBefore(node) && moveCount(node) > 0)))
        node = descentOf(node)->parent;
    return node;
}

std::optional<int> MoveTree::previousOf(int node) const {
    const std::optional<Descent>& descent = descentOf(node);
    return descent && m_nodes[node].firstOfLine != node ? std::optional(descent->parent) : std::nullopt;
}

std::vector<int> MoveTree::childrenOf(int node) const {
    std::vector<int> children;
    for (int later = node + 1; later < count(); ++later) {
        if (const std::optional<Descent>& descent = descentOf(later); descent && descent->parent == node)
            children.push_back(later);
    }
    return children;
}

std::vector<int> MoveTree::descendantsOf(int node) const {
    std::vector<int> descendants;
    for (int later = node + 1; later < count(); ++later) {
        const std::optional<Descent>& descent = descentOf(later);
        if (descent && (descent->parent == node || std::ranges::binary_search(descendants, descent->parent)))
            descendants.push_back(later);
    }
    return descendants;
}

std::vector<int> MoveTree::lineOf(int node) const {
    std::vector<int> line;
    for (std::optional<int> next = m_nodes[node].firstOfLine; next; next = nextOf(*next))
        line.push_back(*next);
    return line;
}

Family MoveTree::familyOf(int node) const {
    Family family;
    for (const int member : lineOf(node))
        family.line.push_back(
            {member, family.line.empty() ? Cell() : family.line.back().origin + descentOf(member)->offset});
    const int first = m_nodes[node].firstOfLine;
    for (int later = first + 1; later < count(); ++later) {
        const Node& other = m_nodes[later];
        if (other.firstOfLine == later && other.branch && m_nodes[other.branch->parent].firstOfLine == first)
            family.variations.push_back(later);
    }
    return family;
}

} // namespace boardmark
