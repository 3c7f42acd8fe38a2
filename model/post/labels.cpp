#include "model/post/labels.h"

#include <algorithm>

namespace boardmark {
namespace {

/// Excludes Chinese, Japanese and Korean characters, which need no spaces round a Latin letter.
bool isWordCharacter(QChar character) {
    constexpr char16_t firstIdeographic = 0x2e80;
    return character.isLetterOrNumber() && character.unicode() < firstIdeographic;
}

bool joinsWord(QStringView text, qsizetype at, int step) {
    const auto spells = [&](qsizetype place) {
        return place >= 0 && place < text.size() && isWordCharacter(text[place]);
    };
    if (spells(at + step))
        return true;
    // "I'm", "e.g."
    return spells(at + step + step) && QStringView(u"'’.").contains(text[at + step]);
}

bool startsSentence(QStringView text, qsizetype at) {
    const QStringView before = text.first(at).trimmed();
    return before.isEmpty() || text[at - 1] == u'\n' || QStringView(u".!?:").contains(before.back());
}

/// "A black move", but not "A is" or "at A Black".
bool isEnglishWord(QStringView text, qsizetype at) {
    const QChar letter = text[at];
    if (letter != u'a' && letter != u'I' && !(letter == u'A' && startsSentence(text, at)))
        return false;
    const QStringView rest = text.sliced(at + 1);
    if (!rest.startsWith(u' '))
        return false;
    const QStringView next(rest.begin() + 1, std::find_if_not(rest.begin() + 1, rest.end(), isWordCharacter));
    const QStringView afterLetter =
        letter == u'I'
            ? QStringView(u" is or looks seems works fails ")
            : QStringView(u" is and or was would will can could may might should also then to in for first next"
                          u" instead looks seems has works fails kills lives does ");
    return !next.isEmpty() && !afterLetter.contains(QString(u' ' + next.toString() + u' '));
}

} // namespace

std::vector<int> placesOfLabel(QChar letter, QStringView text) {
    std::vector<int> places;
    for (qsizetype at = 0; (at = text.indexOf(letter, at)) >= 0; ++at) {
        const bool isResult = (letter == u'B' || letter == u'W') && text.sliced(at + 1).startsWith(u'+');
        if (!isResult && !joinsWord(text, at, -1) && !joinsWord(text, at, 1) && !isEnglishWord(text, at))
            places.push_back(static_cast<int>(at));
    }
    return places;
}

Relabelling relabellingBetween(const Diagram& given, const Diagram& fitted) {
    Relabelling letters;
    const auto* before = std::get_if<go::Diagram>(&given);
    if (!before || !sameShape(given, fitted))
        return letters;
    for (const Cell cell : CellsOf(before->points)) {
        const char32_t old = before->points[cell].label.character();
        const char32_t now = std::get<go::Diagram>(fitted).points[cell].label.character();
        if (old != now && QChar::toLower(old) == QChar::toLower(now) && !QChar::requiresSurrogates(old))
            letters[QChar(old)] = QChar(now);
    }
    return letters;
}

QString relabelled(QString text, const Relabelling& letters) {
    const QString original = text;
    for (const auto& [old, now] : letters) {
        for (const int at : placesOfLabel(old, original))
            text[at] = now;
    }
    return text;
}

} // namespace boardmark
