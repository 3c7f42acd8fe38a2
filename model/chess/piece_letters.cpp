#include "model/chess/piece_letters.h"

#include "model/chess/notation.h"
#include "model/text/tr.h"

#include <algorithm>
#include <array>

namespace boardmark::chess {
namespace {

constexpr std::array<PieceLetters, 8> languages{{
    {u"KQRBN"},
    {u"KDTLS", QT_TRANSLATE_NOOP("Tr", "The moves are read with the German piece letters K, D, T, L and S.")},
    {u"RDTFC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the French piece letters R, D, T, F and C.")},
    {u"RDTAC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Spanish piece letters R, D, T, A and C.")},
    {u"KDTLP", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Dutch piece letters K, D, T, L and P.")},
    {u"RDTBC", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Portuguese piece letters R, D, T, B and C.")},
    {u"KHWGS", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Polish piece letters K, H, W, G and S.")},
    {u"♔ФЛСК", QT_TRANSLATE_NOOP("Tr", "The moves are read with the Russian piece letters Кр, Ф, Л, С and К.")},
}};

/// The Russian king becomes one character, and letters that look alike become those of the language.
QString withOneAlphabet(QStringView word, const PieceLetters& language) {
    constexpr std::array<std::pair<QStringView, QStringView>, 9> letters{{{u"Кр", u"♔"},
                                                                          {u"а", u"a"},
                                                                          {u"с", u"c"},
                                                                          {u"е", u"e"},
                                                                          {u"х", u"x"},
                                                                          {u"О", u"O"},
                                                                          {u"Kp", u"♔"},
                                                                          {u"C", u"С"},
                                                                          {u"K", u"К"}}};
    constexpr size_t forAll = 6;
    QString text = word.toString();
    const bool isRussian = &language == &languages.back();
    if (!isRussian && std::ranges::all_of(word, [](QChar c) { return c.unicode() < 0x80; }))
        return text;
    for (const auto& [written, meant] : std::span(letters).first(isRussian ? letters.size() : forAll))
        text.replace(written.toString(), meant.toString());
    return text;
}

/// Whether the character at `at` is a piece letter: a capital at the start of a move or after a promotion rank.
bool namesPiece(QStringView word, qsizetype at) {
    if (!word[at].isUpper() || word[at] == u'O' || std::ranges::none_of(word, [](QChar c) { return c.isLower(); }))
        return false;
    return at == 0 || QStringView(u"18=/").contains(word[at - 1]);
}

} // namespace

bool PieceLetters::coversWord(QStringView written) const {
    const QString word = withOneAlphabet(written, *this);
    for (qsizetype at = 0; at < word.size(); ++at) {
        if (namesPiece(word, at) && !letters.contains(word[at]))
            return false;
    }
    return true;
}

QString PieceLetters::letterOf(qsizetype piece) const {
    return letters[piece] == u'♔' ? QStringLiteral("Кр") : QString(letters[piece]);
}

QString PieceLetters::inEnglish(QStringView written) const {
    const QString word = withOneAlphabet(written, *this);
    QString english = word;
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
