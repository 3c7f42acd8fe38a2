#include "parsers/records/sgf/problem_branches.h"

#include "parsers/notation/sgf/replay.h"

#include <QStringList>

#include <algorithm>

namespace boardmark::sgf {
namespace {

QString nodeText(const Tree& tree, QStringView text, int node) {
    const QStringView own = tree.rangeOf(node).in(text);
    return (own.startsWith(u';') ? "" : ";") + own.toString();
}

/// A node with all that follows it.
QString subtreeText(const Tree& tree, QStringView text, int top) {
    constexpr int closer = GameTree::none;
    const GameTree& shape = tree.shape();
    QString written;
    for (std::vector<int> open{top}; !open.empty();) {
        const int node = open.back();
        open.pop_back();
        if (node == closer) {
            written += u')';
            continue;
        }
        const bool isBranch =
            node != top && (shape.next(shape.parent(node)) != node || shape.sibling(node) != GameTree::none);
        if (isBranch && shape.sibling(node) != GameTree::none)
            open.push_back(shape.sibling(node));
        if (isBranch)
            open.push_back(closer);
        written += (isBranch ? "(" : "") + nodeText(tree, text, node);
        if (shape.next(node) != GameTree::none)
            open.push_back(shape.next(node));
    }
    return written;
}

} // namespace

QString problemBranchesOf(const Tree& tree, QStringView text) {
    // Each problem repeats the nodes above it, so those are bounded.
    constexpr qsizetype longestOpening = 4000;
    const GameTree& shape = tree.shape();
    QStringList games;
    bool setsUp = false;
    for (std::vector<std::pair<int, QString>> open{{0, {}}}; !open.empty();) {
        const auto [node, above] = open.back();
        open.pop_back();
        if (node != 0 && shape.sibling(node) != GameTree::none)
            open.emplace_back(shape.sibling(node), above);
        const bool hasStones = std::ranges::any_of(tree.values(node), isSetup);
        setsUp = setsUp || hasStones;
        if (hasStones || tree.moveOf(node))
            games += u'(' + above + subtreeText(tree, text, node) + u')';
        else if (shape.next(node) != GameTree::none)
            open.emplace_back(shape.next(node),
                              above.size() < longestOpening ? above + nodeText(tree, text, node) : above);
    }
    return setsUp && games.size() > 1 ? games.join(u'\n') : QString();
}

} // namespace boardmark::sgf
