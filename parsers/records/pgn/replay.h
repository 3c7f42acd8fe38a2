// Plays through the moves of a PGN game.
#pragma once

#include "model/chess/move_generator.h"
#include "model/chess/piece_letters.h"
#include "parsers/notation/pgn/game.h"

#include <variant>

namespace boardmark::pgn {

/// The start position, or why the game cannot be shown at all.
std::variant<chess::Position, Problem> startOf(const Tags& tags);

/// Tracks the position along a line of nodes.
class Replay {
public:
    Replay(QStringView text, const Movetext& movetext, const chess::Position& start, const chess::PieceLetters& letters)
        : m_text(text), m_movetext(&movetext), m_letters(&letters), m_before(start), m_position(start) {}

    /// False if the node's move cannot be played.
    bool enter(int node);
    /// Why `enter` failed.
    Problem faultAt(int node) const;

    const chess::PieceLetters& letters() const { return *m_letters; }
    int moveCount() const { return m_moveCount; }
    const chess::Position& position() const { return m_position; }
    /// The move with its number, as in "12...Nf6". One of Black's that `followsOn` from White's has no number.
    QString lastMove(bool followsOn = false) const;
    QString lastMoveAlone() const;

private:
    QStringView wordAt(int node) const { return m_movetext->nodes[node].word.in(m_text); }

    QStringView m_text;
    const Movetext* m_movetext;
    const chess::PieceLetters* m_letters;
    chess::Position m_before;
    chess::Position m_position;
    std::optional<chess::Move> m_move;
    int m_moveCount = 0;
};

/// A replay at the start of a game, with the piece letters that allow the most moves of its main line. Ties go to a
/// language that has all the letters used: "Pf3" is a Dutch knight move rather than an English pawn move.
Replay startReplay(QStringView text, const Movetext& movetext, const chess::Position& start);

} // namespace boardmark::pgn
