// The piece letters of chess notation in several languages.
#pragma once

#include <QString>

#include <span>

namespace boardmark::chess {

struct PieceLetters {
    /// King, queen, rook, bishop and knight.
    QStringView letters;
    /// The message that tells the user that these letters were assumed. Untranslated, and null for English.
    const char* notice = nullptr;

    /// Whether every piece letter in a move belongs to this language.
    bool coversWord(QStringView written) const;
    QString inEnglish(QStringView written) const;
    /// By its index in `letters`.
    QString letterOf(qsizetype piece) const;
};

/// English comes first.
std::span<const PieceLetters> allPieceLetters();
/// Whether a word could be a move in any of the languages.
bool resemblesMove(QStringView word);

} // namespace boardmark::chess
