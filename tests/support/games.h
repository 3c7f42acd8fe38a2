#pragma once

// Seeded Go games, and the posts that are made of them.

#include "model/go/sequence.h"

#include <QRandomGenerator>

namespace boardmark::testing {

/// The stones that a game starts from, so that its diagrams always have one in common.
go::Diagram startBoard(int side);

/// Legal moves with a pass now and then. On a small board they are full of captures and kos.
std::vector<go::Move> randomGame(QRandomGenerator& random, int side, int count);
bool isLegal(const std::vector<go::Move>& moves, int side);

QString recordOfGame(const std::vector<go::Move>& moves, int side);
/// The game as importing its SGF gives it, in `[go]` tags.
QString postOfGame(const std::vector<go::Move>& moves, int side);

/// The stones, numbers and notes of each diagram, however its caption and marks put them.
QStringList playsIn(const QString& text);

} // namespace boardmark::testing
