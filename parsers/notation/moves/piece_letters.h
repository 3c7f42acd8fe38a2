// The letters for the pieces in the languages that games are written down in.
#pragma once

#include <QString>

#include <span>

namespace boardmark::chess {

struct PieceLetters {
    /// King, queen, rook, bishop and knight.
    QStringView letters;
    /// Says that a game was read with them. Untranslated, and null for English.
    const char* notice = nullptr;

    /// Whether the piece that a move names, if any, has one of these letters.
    bool cover(QStringView word) const;
    QString inEnglish(QStringView word) const;
};

/// English comes first.
std::span<const PieceLetters> allPieceLetters();
/// Whether a word could be a move in any of them.
bool resemblesMove(QStringView word);

} // namespace boardmark::chess
