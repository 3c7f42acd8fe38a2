// Matches a written chess move with the moves of a position.
#pragma once

#include "model/chess/position.h"

namespace boardmark::chess {

/// A parsed move before it is matched against a position. Omitted parts are 0 or `any`.
struct MovePattern {
    enum class Kind { Plain, ShortCastling, LongCastling, Null };
    static constexpr int any = -1;

    Kind kind = Kind::Plain;
    char piece = 0;
    Cell from{any, any};
    Cell to{any, any};
    char promotion = 0;
    bool captures = false;
};

/// An annotation symbol, such as "!", "±" or "→".
bool isAnnotationSymbol(QChar character);

/// The ways to read a word as a move, the likelier first: "bc4" is a pawn's capture or a bishop's move.
std::vector<MovePattern> patternsOf(QStringView word);

struct ReadMove {
    enum class Outcome { Legal, Unreadable, Illegal, Ambiguous };

    Outcome outcome = Outcome::Unreadable;
    /// `nullopt` for the null move.
    std::optional<Move> move;
};

/// Reads SAN, long algebraic and UCI moves leniently, as long as exactly one legal move matches.
ReadMove readMove(const Position& position, QStringView word);
/// The error message for a move that could not be played.
QString moveError(ReadMove::Outcome outcome, const QString& written);
void play(Position& position, const std::optional<Move>& move);

/// "12." or "12..."
QString numberPrefix(const Position& position);
/// SAN, but with "e8Q" for "e8=Q": an equals sign would name an argument of a wiki template.
QString moveText(const Position& position, const std::optional<Move>& move);
/// SAN, with "e8=Q".
QString standardText(const Position& position, const std::optional<Move>& move);

} // namespace boardmark::chess
