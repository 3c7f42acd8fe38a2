#include "parsers/encoding/encoding_guess.h"

#include "model/text/pattern.h"
#include "parsers/encoding/encoding.h"

#include <unicode/ucsdet.h>

#include <QStringConverter>

#include <algorithm>
#include <memory>
#include <span>

namespace boardmark {

namespace {

// ICU rates a match from 0 to 100. English with one Polish name gets 98 as Latin-1, so only 100 counts as certain.
constexpr int sureConfidence = 100;
/// ICU gives UTF-16 this confidence for any input.
constexpr int idleUtf16Confidence = 10;

bool isAsciiByte(char byte) {
    return static_cast<uchar>(byte) < 0x80;
}

QByteArray sampleOf(const QByteArray& bytes) {
    constexpr qsizetype before = 12;
    constexpr qsizetype length = 80;
    const auto first = std::ranges::find_if(bytes, [](char byte) { return !isAsciiByte(byte) || byte == '\x1b'; });
    return bytes.mid(std::max<qsizetype>(first - bytes.begin() - before, 0), length);
}

/// ISO 2022, and UTF-16 of ASCII letters, are well-formed UTF-8 too, but full of escapes or NULs.
bool isUtf8Text(const QByteArray& bytes) {
    const bool isIso2022 = bytes.contains('\x1b') && bytes.contains("\x1b$") && std::ranges::all_of(bytes, isAsciiByte);
    return bytes.isValidUtf8() && !isIso2022 && (!bytes.contains('\0') || decodeText(bytes, "UTF-8"));
}

EncodingGuess detectEncoding(const QByteArray& bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(ucsdet_open(&status), &ucsdet_close);
    ucsdet_setText(detector.get(), bytes.constData(), static_cast<int>(bytes.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);

    EncodingGuess guess{.sample = sampleOf(bytes)};
    QStringList previews;
    int sureMatches = 0;
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const QByteArray name = ucsdet_getName(match, &status);
        const QByteArray encoding = name == "UTF-8" ? name : widenedEncoding(name);
        const int confidence = ucsdet_getConfidence(match, &status);
        // Well-formed UTF-8 only gets here if it is not text. The detector also names encodings that ICU cannot
        // convert.
        if ((name == "UTF-8" && bytes.isValidUtf8()) ||
            (name.startsWith("UTF-16") && confidence <= idleUtf16Confidence) || !decodeLoosely({}, encoding))
            continue;
        sureMatches += confidence >= sureConfidence ? 1 : 0;
        if (const QString preview = guess.preview(encoding); !previews.contains(preview)) {
            previews += preview;
            guess.alternatives += encoding;
        }
    }
    // Fall back to UTF-8, which preserves any bytes.
    guess.encoding = guess.alternatives.isEmpty() ? QByteArray("UTF-8") : guess.alternatives.takeFirst();
    guess.doubtful = sureMatches != 1;
    return guess.doubtful ? guess : EncodingGuess{guess.encoding};
}

} // namespace

QString EncodingGuess::preview(const QByteArray& as) const {
    constexpr int longest = 16;
    static const Pattern words(QStringLiteral(R"([A-Za-z]*[^\x00-\x7f](?:[A-Za-z ]|[^\x00-\x7f])*)"));
    const QString text = words.match(decodeLoosely(sample, as).value_or(QString())).captured().simplified();
    return text.size() > longest ? text.first(longest) + u'…' : text;
}

EncodingGuess guessEncoding(const QByteArray& bytes, const QByteArray& declared) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return {QStringConverter::nameForEncoding(*marked)};
    if (declared.isEmpty())
        return isUtf8Text(bytes) ? EncodingGuess{"UTF-8"} : detectEncoding(bytes);
    // Many programs write UTF-8 and keep the old declaration. Other encodings are rarely well-formed UTF-8 by chance.
    if (bytes.isValidUtf8() && !std::ranges::all_of(bytes, isAsciiByte))
        return {.encoding = "UTF-8", .doubtful = true, .alternatives = {declared}, .sample = sampleOf(bytes)};
    return {declared};
}

QByteArray declaredEncoding(const QByteArray& bytes) {
    constexpr int searchedLength = 1 << 16;
    static const Pattern declaration(
        QStringLiteral(R"([\s;\]](?:CA|ca|ChArset)\s{0,9}\[\s{0,9}([\w.:-]{1,40})\s{0,9}\])"));
    const QByteArray name =
        widenedEncoding(declaration.match(QString::fromLatin1(bytes.left(searchedLength))).captured(1).toLatin1());
    // The declaration was legible as ASCII, so an encoding that garbles ASCII is not the file's.
    const QByteArray syntax = "(;CA[\\])";
    return !name.isEmpty() && decodeLoosely(syntax, name) == QString::fromLatin1(syntax) ? name : QByteArray();
}

} // namespace boardmark
