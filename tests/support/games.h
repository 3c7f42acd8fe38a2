#pragma once

// Seeded random Go games, and posts made from Go games and chess moves.

#include "model/go/sequence.h"

#include <QRandomGenerator>

namespace boardmark::testing {

/// The initial stones of each game, which ensure that its diagrams always share a stone.
go::Diagram startBoard(int side);

/// Legal moves with occasional passes. A small board gives many captures and kos.
std::vector<go::Move> randomGame(QRandomGenerator& random, int side, int count);
bool isLegal(const std::vector<go::Move>& moves, int side);

QString recordOfGame(const std::vector<go::Move>& moves, int side);
/// The post that importing the game's SGF produces, in `[go]` tags.
QString postOfGame(const std::vector<go::Move>& moves, int side);

/// Each diagram's stones, move numbers and notes, independent of how its caption and marks express them.
QStringList playsIn(const QString& text);

/// The FEN after moves from the initial position: "e4 e5 Nf3".
QString fenAfter(const QString& moves);
/// Replaces each "<e4 e5>" by a Markdown fence of the position after those moves.
QString withChessDiagrams(const QString& text);

} // namespace boardmark::testing
