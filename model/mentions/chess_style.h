// How a document writes its chess moves, so that new ones can look the same.
#pragma once

#include "model/chess/position.h"
#include "model/mentions/chess_runs.h"

namespace boardmark::chess {

struct MoveStyle {
    const PieceLetters* letters = &allPieceLetters().front();
    bool usesFigurines = false;
    /// What stands between a number and the move.
    QString afterWhitesNumber = QStringLiteral(".");
    QString afterBlacksNumber = QStringLiteral("...");
    QChar capture = u'x';
    QChar castling = u'O';
    QString promotion = QStringLiteral("=");

    /// Learns from one move, over what earlier ones have shown. `ply` is that of the position before it.
    void learn(const MappedParagraph& paragraph, const MoveWords& move, int ply, QStringView source);

    /// "12." or "12... "
    QString numberOf(int ply) const;
    QString textOf(const Position& position, const std::optional<Move>& move) const;
    /// With their numbers. A first move of Black's has none if it `followsOn` from White's.
    QString lineOf(Position position, const std::vector<Move>& moves, bool followsOn = false) const;
};

} // namespace boardmark::chess
