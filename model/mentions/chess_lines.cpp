#include "model/mentions/chess_lines.h"

#include "model/chess/notation.h"

#include <QHash>

namespace boardmark::chess {
namespace {

constexpr QRect wholeBoard(0, 0, boardSide, boardSide);

} // namespace

size_t hashOfPieces(const Position& position) {
    std::array<Code, 64> pieces;
    for (const Cell cell : CellsOf(wholeBoard))
        pieces[cell.y() * boardSide + cell.x()] = position.at(cell);
    return qHashBits(pieces.data(), sizeof(pieces));
}

std::vector<Cell> differingSquares(const Position& a, const Position& b) {
    std::vector<Cell> cells;
    for (const Cell cell : CellsOf(wholeBoard)) {
        if (a.at(cell) != b.at(cell))
            cells.push_back(cell);
    }
    return cells;
}

int countOfPieces(const Position& position) {
    return static_cast<int>(differingSquares(position, Position()).size());
}

int Lines::childOf(int node, const std::optional<Move>& move) const {
    const auto found = std::ranges::find_if(childrenOf(node), [&](int child) { return moveOf(child) == move; });
    return found == childrenOf(node).end() ? none : *found;
}

int Lines::ancestorAt(int node, int ply) const {
    while (node != none && plyOf(node) > ply)
        node = parentOf(node);
    return node != none && plyOf(node) == ply ? node : none;
}

std::vector<int> Lines::pathTo(int node) const {
    std::vector<int> path;
    for (; node != none; node = parentOf(node))
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

int Lines::addRoot(const Position& position) {
    m_nodes.push_back({position});
    return count() - 1;
}

int Lines::addChild(int node, const std::optional<Move>& move, int root) {
    Position position = positionOf(node);
    play(position, move);
    const int child = root == none ? addRoot(position) : root;
    m_nodes[child].position = position;
    m_nodes[child].move = move;
    m_nodes[child].parent = node;
    m_nodes[node].children.push_back(child);
    return child;
}

void Lines::promote(int node) {
    for (; parentOf(node) != none && !m_nodes[node].isMain; node = parentOf(node)) {
        std::vector<int>& siblings = m_nodes[parentOf(node)].children;
        if (!m_nodes[siblings.front()].isMain) {
            const auto own = std::ranges::find(siblings, node);
            std::rotate(siblings.begin(), own, own + 1);
        }
        m_nodes[node].isMain = true;
    }
}

} // namespace boardmark::chess
