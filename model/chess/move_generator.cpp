#include "model/chess/move_generator.h"

#include <algorithm>

namespace boardmark::chess {
namespace {

// The straight steps come first, then the diagonal ones.
constexpr std::array<Cell, 8> kingSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Cell, 8> knightSteps{{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};

std::span<const Cell> stepsOf(char piece) {
    switch (piece) {
    case 'n': return knightSteps;
    case 'r': return std::span(kingSteps).first(4);
    case 'b': return std::span(kingSteps).last(4);
    default: return kingSteps;
    }
}

int forward(bool white) {
    return white ? -1 : 1;
}

bool isAttacked(const Position& position, Cell target, bool byWhite) {
    const auto holds = [&](Cell cell, char piece) {
        return isOnBoard(cell) && position.at(cell) == Code::piece(piece, byWhite);
    };
    for (const Cell step : kingSteps) {
        const bool diagonal = step.manhattanLength() == 2;
        Cell cell = target + step;
        if (holds(cell, 'k') || (diagonal && step.y() == -forward(byWhite) && holds(cell, 'p')))
            return true;
        while (isOnBoard(cell) && position.at(cell).empty())
            cell += step;
        if (holds(cell, 'q') || holds(cell, diagonal ? 'b' : 'r'))
            return true;
    }
    return std::ranges::any_of(knightSteps, [&](Cell step) { return holds(target + step, 'n'); });
}

bool isKingAttacked(const Position& position, bool white) {
    const std::optional<Cell> king = position.king(white);
    return king && isAttacked(position, *king, !white);
}

bool holdsEnemy(const Position& position, Cell cell) {
    return !position.at(cell).empty() && position.at(cell).isWhite() != position.whiteToMove();
}

void addPawnMoves(std::vector<Move>& moves, const Position& position, Cell from) {
    const bool white = position.whiteToMove();
    const Cell step(0, forward(white));
    for (const int sideways : {-1, 0, 1}) {
        const Cell to = from + step + Cell(sideways, 0);
        if (!isOnBoard(to) ||
            !(sideways == 0 ? position.at(to).empty() : holdsEnemy(position, to) || to == position.enPassant()))
            continue;
        if (to.y() == homeRow(!white)) {
            for (const char promotion : {'q', 'r', 'b', 'n'})
                moves.push_back({from, to, promotion});
            continue;
        }
        moves.push_back({from, to});
        if (sideways == 0 && from.y() == homeRow(white) + step.y() && position.at(to + step).empty())
            moves.push_back({from, to + step});
    }
}

void addPieceMoves(std::vector<Move>& moves, const Position& position, Cell from) {
    const char piece = position.at(from).first;
    for (const Cell step : stepsOf(piece)) {
        for (Cell to = from + step; isOnBoard(to); to += step) {
            const bool empty = position.at(to).empty();
            if (empty || holdsEnemy(position, to))
                moves.push_back({from, to});
            if (!empty || piece == 'k' || piece == 'n')
                break;
        }
    }
}

bool hasFreePath(const Position& position, const Move& castling) {
    const QRect kingPath = areaBetween(castling.from, castling.kingTarget());
    for (const Cell cell : CellsOf(kingPath | areaBetween(castling.to, castling.rookTarget()))) {
        if (cell != castling.from && cell != castling.to && !position.at(cell).empty())
            return false;
        if (kingPath.contains(cell) && isAttacked(position, cell, !position.whiteToMove()))
            return false;
    }
    return true;
}

void addCastlings(std::vector<Move>& moves, const Position& position, Cell king) {
    for (int x = 0; x < boardSide; ++x) {
        const Move move{.from = king, .to = {x, king.y()}, .castling = true};
        if (position.mayCastleWith(move.to) && hasFreePath(position, move))
            moves.push_back(move);
    }
}

} // namespace

bool isInCheck(const Position& position) {
    return isKingAttacked(position, position.whiteToMove());
}

std::vector<Move> pseudoLegalMoves(const Position& position) {
    std::vector<Move> moves;
    moves.reserve(64);
    for (const Cell from : CellsOf(QRect(0, 0, boardSide, boardSide))) {
        const Code piece = position.at(from);
        if (piece.empty() || piece.isWhite() != position.whiteToMove())
            continue;
        (piece.first == 'p' ? addPawnMoves : addPieceMoves)(moves, position, from);
        if (piece.first == 'k' && from.y() == homeRow(piece.isWhite()))
            addCastlings(moves, position, from);
    }
    return moves;
}

bool leavesKingSafe(const Position& position, const Move& candidate) {
    Position after = position;
    after.play(candidate);
    return !isKingAttacked(after, position.whiteToMove());
}

std::vector<Move> legalMoves(const Position& position) {
    std::vector<Move> moves = pseudoLegalMoves(position);
    std::erase_if(moves, [&](const Move& move) { return !leavesKingSafe(position, move); });
    return moves;
}

} // namespace boardmark::chess
