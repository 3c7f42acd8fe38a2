// Plays written moves from a position, and finds the one change that makes faulty ones playable.
#pragma once

#include "model/chess/notation.h"

#include <QSet>

#include <span>

namespace boardmark::chess {

/// Moves in English letters.
using MoveTexts = std::span<const QString>;

struct Playback {
    /// Up to the first that cannot be played.
    std::vector<std::optional<Move>> moves;
    /// Why that cannot.
    ReadMove::Outcome outcome = ReadMove::Outcome::Legal;
    /// How many claim a capture or check that they do not make.
    int falseClaims = 0;

    int size() const { return static_cast<int>(moves.size()); }
};

Playback playBack(Position position, MoveTexts texts);

Position positionAfter(Position position, std::span<const std::optional<Move>> moves);

/// A move to put in place of a written one, or before the first.
struct Repair {
    int index = 0;
    Move move;
    /// How many later moves it makes playable. Reaching a diagram's position counts as two.
    int support = 0;
    /// No other repair has as much support.
    bool isUnique = true;
};

/// What follows a faulty run, and so can confirm a repair.
struct Sequel {
    /// The run's own moves come first.
    QStringList texts;
    int runLength = 0;
    /// The `hashOfPieces` of every diagram.
    const QSet<size_t>& diagrams;
};

/// A similarly spelled move, at or shortly before the one that `failed` stops at.
std::optional<Repair> findMisprint(const Position& start, const Playback& failed, const Sequel& sequel);
std::optional<Repair> findOmission(const Position& start, const Sequel& sequel);

/// The one or two moves that lead from a position to the pieces of another. Empty if there are none.
std::vector<Move> movesBetween(const Position& from, const Position& to);

} // namespace boardmark::chess
