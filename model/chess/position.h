// A chess position on which moves can be played.
#pragma once

#include "model/chess/diagram.h"

#include <array>
#include <bitset>

namespace boardmark::chess {

constexpr int boardSide = 8;

inline bool isOnBoard(Cell cell) {
    return cell.x() >= 0 && cell.y() >= 0 && cell.x() < boardSide && cell.y() < boardSide;
}

inline int homeRow(bool white) {
    return white ? boardSide - 1 : 0;
}

struct Move {
    Cell from;
    /// In castling, the rook's square: in Chess960 the king's own path may be empty or look like a plain move.
    Cell to;
    /// The letter of the new piece, or 0.
    char promotion = 0;
    bool castling = false;

    Cell kingTarget() const { return {to.x() > from.x() ? 6 : 2, from.y()}; }
    Cell rookTarget() const { return {to.x() > from.x() ? 5 : 3, from.y()}; }

    bool operator==(const Move&) const = default;
};

/// A position of chess or Chess960, with all the state that a FEN holds.
class Position {
public:
    static Position start();
    /// Reads FEN, X-FEN and Shredder-FEN. The fields after the placement may be missing.
    static std::optional<Position> fromFen(QStringView fen);

    /// `nullopt` unless the diagram has standard pieces on 8x8 squares. Marks count as empty squares.
    static std::optional<Position> of(const Diagram& diagram);

    Code at(Cell cell) const { return m_squares[indexOf(cell)]; }
    bool whiteToMove() const { return m_whiteToMove; }
    int moveNumber() const { return m_moveNumber; }
    std::optional<Cell> enPassant() const { return m_enPassant; }
    bool mayCastleWith(Cell rook) const { return m_castlingRooks[indexOf(rook)]; }
    /// Composed positions may lack a king.
    std::optional<Cell> king(bool white) const;

    /// `move` must come from the move generator.
    void play(const Move& move);
    /// Plays the null move.
    void pass();

    /// The pieces on a standard board, with `fenFields`.
    Diagram diagram() const;

private:
    static size_t indexOf(Cell cell) { return cell.y() * boardSide + cell.x(); }
    void set(Cell cell, Code code) { m_squares[indexOf(cell)] = code; }

    bool readPlacement(QStringView placement);
    void grantCastling(QChar right);
    /// The outermost rook on the king's `side` (1 or -1) of its home row.
    std::optional<Cell> outerRook(bool white, int side) const;
    QString castlingField() const;

    std::array<Code, 64> m_squares{};
    std::bitset<64> m_castlingRooks;
    std::optional<Cell> m_enPassant;
    bool m_whiteToMove = true;
    int m_halfmoveClock = 0;
    int m_moveNumber = 1;
};

} // namespace boardmark::chess
