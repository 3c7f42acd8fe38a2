#include "parsers/notation/moves/piece_letters.h"

#include "model/chess/notation.h"
#include "model/text/tr.h"

#include <algorithm>
#include <array>

namespace boardmark::chess {
namespace {

constexpr std::array<PieceLetters, 7> languages{{
    {u"KQRBN"},
    {u"KDTLS", QT_TRANSLATE_NOOP("Tr", "The moves are read with the German piece letters K, D, T, L and S.")},
    {u"RDTFC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the French piece letters R, D, T, F and C.")},
    {u"RDTAC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Spanish piece letters R, D, T, A and C.")},
    {u"KDTLP", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Dutch piece letters K, D, T, L and P.")},
    {u"RDTBC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Portuguese piece letters R, D, T, B and C.")},
    {u"KHWGS", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Polish piece letters K, H, W, G and S.")},
}};

/// Whether the character at `at` is a piece letter: a capital at the start of a move or after a promotion rank.
bool namesPiece(QStringView word, qsizetype at) {
    if (!word[at].isUpper() || word[at] == u'O' || std::ranges::none_of(word, [](QChar c) { return c.isLower(); }))
        return false;
    return at == 0 || QStringView(u"18=/").contains(word[at - 1]);
}

} // namespace

bool PieceLetters::coversWord(QStringView word) const {
    for (qsizetype at = 0; at < word.size(); ++at) {
        if (namesPiece(word, at) && !letters.contains(word[at]))
            return false;
    }
    return true;
}

QString PieceLetters::inEnglish(QStringView word) const {
    QString english = word.toString();
    for (qsizetype at = 0; notice && at < word.size(); ++at) {
        if (const qsizetype piece = letters.indexOf(word[at]); piece >= 0 && namesPiece(word, at))
            english[at] = languages.front().letters[piece];
    }
    return english;
}

std::span<const PieceLetters> allPieceLetters() {
    return languages;
}

bool resemblesMove(QStringView word) {
    return std::ranges::any_of(
        languages, [&](const PieceLetters& language) { return !patternsOf(language.inEnglish(word)).empty(); });
}

} // namespace boardmark::chess
