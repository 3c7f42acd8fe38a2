#include "model/tree/move_tree.h"

#include <algorithm>

namespace boardmark {

void MoveTree::addNode(int moveCount, const std::optional<ParentLink>& parentLink) {
    const int index = count();
    Node& node = m_nodes.emplace_back(Node{.moveCount = moveCount, .parentLink = parentLink, .firstOfLine = index});
    if (!parentLink)
        return;

    Node& parent = m_nodes[parentLink->parent];
    parent.hasChildren = true;
    ParentLink branch = *parentLink;
    if (parentLink->after == 0 && parent.branch)
        branch = {parent.branch->parent, parent.branch->after, parent.branch->offset + parentLink->offset,
                  parentLink->matchedStones};
    node.branch = branch;
    node.movesBefore = parent.movesBefore + parentLink->after;
    if (parentLink->after == parent.moveCount && !parent.next) {
        parent.next = index;
        node.firstOfLine = parent.firstOfLine;
    }
    const int above = node.firstOfLine == index ? m_nodes[branch.parent].firstOfLine : node.firstOfLine;
    node.depth = m_nodes[above].depth + 1;
}

int MoveTree::nodeOfMove(int node, int move) const {
    // A node without moves still stands for the position that it starts from.
    while (parentLinkOf(node) && (move < movesBefore(node) || (move == movesBefore(node) && moveCount(node) > 0)))
        node = parentLinkOf(node)->parent;
    return node;
}

std::optional<int> MoveTree::previousOf(int node) const {
    const std::optional<ParentLink>& parentLink = parentLinkOf(node);
    return parentLink && m_nodes[node].firstOfLine != node ? std::optional(parentLink->parent) : std::nullopt;
}

std::vector<int> MoveTree::childrenOf(int node) const {
    std::vector<int> children;
    for (int later = node + 1; later < count(); ++later) {
        if (const std::optional<ParentLink>& parentLink = parentLinkOf(later); parentLink && parentLink->parent == node)
            children.push_back(later);
    }
    return children;
}

std::vector<int> MoveTree::descendantsOf(int node) const {
    std::vector<int> descendants;
    for (int later = node + 1; later < count(); ++later) {
        const std::optional<ParentLink>& parentLink = parentLinkOf(later);
        if (parentLink && (parentLink->parent == node || std::ranges::binary_search(descendants, parentLink->parent)))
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

LineWithVariations MoveTree::lineWithVariationsOf(int node) const {
    LineWithVariations related;
    for (const int member : lineOf(node))
        related.line.push_back(
            {member, related.line.empty() ? Cell() : related.line.back().origin + parentLinkOf(member)->offset});
    const int first = m_nodes[node].firstOfLine;
    for (int later = first + 1; later < count(); ++later) {
        const Node& other = m_nodes[later];
        if (other.firstOfLine == later && other.branch && m_nodes[other.branch->parent].firstOfLine == first)
            related.variations.push_back(later);
    }
    return related;
}

} // namespace boardmark
