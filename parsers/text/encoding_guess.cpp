#include "parsers/text/encoding_guess.h"

#include "parsers/text/encoding.h"
#include "parsers/text/plausibility.h"

#include <uchardet.h>

#include <QSet>
#include <algorithm>
#include <memory>

namespace boardmark {
namespace {

// Advantages and margins are in bits, as `surpriseOf` counts them.
constexpr int languageAdvantage = 6;
constexpr int standardAdvantage = 8;
constexpr int declaredAdvantage = 16;
constexpr int certainMargin = 20;
/// Below this many bytes outside ASCII, no statistics are sure.
constexpr qsizetype fewBytes = 64;

bool isForeign(char byte) {
    return static_cast<uchar>(byte) >= 0x80 || byte == '\x1b';
}

/// The words that are not plain ASCII, up to about `size` bytes. Markup would drown the statistics.
QByteArray foreignWords(const QByteArray& bytes, qsizetype size) {
    constexpr qsizetype longestStem = 20;
    const auto isLetter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
    QByteArray words;
    for (const char* at = bytes.begin(); words.size() < size;) {
        const char* found = std::find_if(at, bytes.end(), isForeign);
        if (found == bytes.end())
            break;
        const char* begin = found;
        while (begin > at && found - begin < longestStem && isLetter(begin[-1]))
            --begin;
        // The second byte of a character may be any ASCII sign from "0" on.
        at = found;
        for (bool second = false; at != bytes.end() && at - found < size; ++at) {
            const bool inWord = isLetter(*at) && (second || isLetter(at[-1]) || isForeign(at[-1]));
            if (!isForeign(*at) && !inWord && !(second && *at >= '0'))
                break;
            second = !second && isForeign(*at);
        }
        words.append(begin, at - begin).append(' ');
    }
    return words;
}

QByteArray detectorsChoice(const QByteArray& words) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    uchardet_handle_data(detector.get(), words.constData(), words.size());
    uchardet_data_end(detector.get());
    return widenedEncoding(uchardet_get_charset(detector.get()));
}

/// A word or two of a double-byte encoding can be well-formed UTF-8 by chance, as "谢" in GBK is "л".
bool isUtf8ByChance(const QByteArray& words, const QByteArray& declared) {
    const QString asUtf8 = QString::fromUtf8(words);
    const bool twoBytesEach = std::all_of(asUtf8.begin(), asUtf8.end(), [](QChar c) { return c.unicode() < 0x800; });
    return twoBytesEach && surpriseOf(words, declared) < surpriseOf(words, "UTF-8") + languageAdvantage;
}

struct Candidate {
    QByteArray encoding;
    QString reading;
    int surprise = 0;
};

/// The likeliest first, and only one of those that read alike.
std::vector<Candidate> ranked(const QByteArray& words, const EncodingClues& clues, const QByteArray& detected) {
    QList<QByteArray> names = QList<QByteArray>{clues.declared, clues.standard} + commonEncodings();
    names += detected;
    std::vector<Candidate> candidates;

    for (const QByteArray& name : std::as_const(names)) {
        const std::optional<QString> reading = name.isEmpty() ? std::nullopt : decodeLoosely(words, name);
        if (!reading)
            continue;
        const auto readsAs = [&](const QByteArray& other) {
            return !other.isEmpty() && decodeLoosely(words, other) == reading;
        };
        int surprise = surpriseOf(words, name);
        // The longer the text, the more these two are worth.
        surprise -= name == clues.declared ? surprise / 4 + declaredAdvantage : 0;
        surprise -= readsAs(detected) ? surprise / 8 : 0;
        surprise -= readsAs(clues.standard) ? standardAdvantage : 0;
        surprise -= isUsualIn(clues.language, name) ? languageAdvantage : 0;
        candidates.push_back({name, *reading, surprise});
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.surprise < b.surprise; });
    QSet<QString> seen;
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const bool again = seen.contains(candidate.reading);
        seen += candidate.reading;
        return again;
    });
    return candidates;
}

} // namespace

QString EncodingGuess::preview(const QByteArray& as) const {
    constexpr int longest = 16;
    const QString text = decodeLoosely(sample, as).value_or(QString()).simplified();
    return text.size() > longest ? text.first(longest) + u'…' : text;
}

EncodingGuess guessEncoding(const QByteArray& bytes, const EncodingClues& clues) {
    constexpr qsizetype sampleSize = 4096;
    constexpr qsizetype mostAlternatives = 3;
    if (QByteArray unicode = unicodeEncodingOf(bytes); !unicode.isEmpty())
        return {unicode};
    if (bytes.contains('\x1b') && bytes.contains("\x1b$") &&
        std::none_of(bytes.begin(), bytes.end(), [](char c) { return c & 0x80; }))
        return {clues.declared.startsWith("ISO-2022") ? clues.declared : "ISO-2022-JP"};
    const bool utf8 = isMostlyUtf8(bytes);
    if (utf8 && clues.declared.isEmpty())
        return {"UTF-8"};
    const QByteArray words = foreignWords(bytes, sampleSize);
    if (utf8)
        return {isUtf8ByChance(words, clues.declared) ? clues.declared : "UTF-8"};

    // No program writes a rare name by default.
    if (!clues.declared.isEmpty() && !commonEncodings().contains(clues.declared) &&
        decodesCleanly(words, clues.declared))
        return {clues.declared};

    const bool few = std::count_if(words.begin(), words.end(), isForeign) < fewBytes;
    const std::vector<Candidate> candidates = ranked(words, clues, few ? QByteArray() : detectorsChoice(words));
    EncodingGuess guess{.encoding = candidates.front().encoding, .sample = words};
    const bool close = candidates.size() > 1 && candidates[1].surprise - candidates[0].surprise < certainMargin;
    guess.doubtful = clues.declared.isEmpty() ? few || close : guess.encoding != clues.declared;
    for (auto other = candidates.begin() + 1; guess.doubtful && other != candidates.end(); ++other) {
        if (guess.alternatives.size() < mostAlternatives && decodesCleanly(words, other->encoding))
            guess.alternatives += other->encoding;
    }
    return guess;
}

} // namespace boardmark
