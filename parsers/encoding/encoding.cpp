#include "parsers/encoding/encoding.h"
#include "model/text/searching.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <unicode/ucnv.h>

namespace boardmark {

namespace {

/// ICU is called directly, since Qt may be built without it. Null for an unknown encoding.
std::unique_ptr<UConverter, void (*)(UConverter*)> converterNamed(const QByteArray& name) {
    UErrorCode status = U_ZERO_ERROR;
    // To ICU an empty name is the system's encoding.
    return {name.isEmpty() ? nullptr : ucnv_open(name.constData(), &status), &ucnv_close};
}

/// `convert` fills a buffer and returns the length of the whole result, which may exceed the buffer.
template <typename Text, typename Convert>
Text converted(qsizetype likelySize, Convert convert) {
    Text result(likelySize, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    result.resize(convert(result, status));
    if (status == U_BUFFER_OVERFLOW_ERROR)
        convert(result, status = U_ZERO_ERROR);
    return U_FAILURE(status) ? Text() : result;
}

/// What cannot be converted becomes a replacement character.
std::optional<QString> decodeLegacy(QByteArrayView bytes, const QByteArray& encoding) {
    const auto converter = converterNamed(encoding);
    if (!converter)
        return std::nullopt;
    return converted<QString>(bytes.size(), [&](QString& text, UErrorCode& status) {
        return ucnv_toUChars(converter.get(), reinterpret_cast<UChar*>(text.data()), static_cast<int>(text.size()),
                             bytes.data(), static_cast<int>(bytes.size()), &status);
    });
}

QByteArray encodeLegacy(QStringView text, const QByteArray& encoding) {
    const auto converter = converterNamed(encoding);
    return converted<QByteArray>(2 * text.size(), [&](QByteArray& bytes, UErrorCode& status) {
        return ucnv_fromUChars(converter.get(), bytes.data(), static_cast<int>(bytes.size()), text.utf16(),
                               static_cast<int>(text.size()), &status);
    });
}

constexpr char16_t byteOrderMark = 0xfeff;
constexpr char16_t escapeBase = 0xdc00;
constexpr auto keepMark = QStringConverter::Flag::ConvertInitialBom;

bool isNamed(const QByteArray& encoding, const char* name) {
    return encoding.compare(name, Qt::CaseInsensitive) == 0;
}

bool isEscapedByte(QStringView text, qsizetype at) {
    const char16_t unit = text[at].unicode();
    return unit >= escapeBase + 0x80 && unit <= escapeBase + 0xff && (at == 0 || !text[at - 1].isHighSurrogate());
}

/// The length of the well-formed UTF-8 character at the start of `bytes`, or 0.
int utf8Length(QByteArrayView bytes) {
    const auto lead = static_cast<uchar>(bytes.front());
    if (lead < 0x80)
        return 1;
    const int length = std::clamp(std::countl_one(lead), 2, 4);
    return bytes.size() >= length && bytes.first(length).isValidUtf8() ? length : 0;
}

/// Like `decodeLoosely`, with any byte order mark left in the text.
std::optional<QString> decodeAs(const QByteArray& bytes, const QByteArray& encoding) {
    if (isNamed(encoding, "UTF-8"))
        return fromUtf8WithEscapes(bytes);
    // Qt's own UTF-16 converters treat a byte order mark specially, so the units are copied.
    if (const bool little = isNamed(encoding, "UTF-16LE"); little || isNamed(encoding, "UTF-16BE")) {
        QString text(bytes.size() / 2, Qt::Uninitialized);
        (little ? qFromLittleEndian<char16_t>(bytes.data(), text.size(), text.data())
                : qFromBigEndian<char16_t>(bytes.data(), text.size(), text.data()));
        return text;
    }
    // Qt has built-in converters for UTF-32 and Latin-1.
    if (const auto own = QStringConverter::encodingForName(encoding.constData()))
        return QString(QStringDecoder(*own, keepMark)(bytes));
    return decodeLegacy(bytes, encoding);
}

std::optional<QByteArray> encodeAs(const QString& text, const QByteArray& encoding) {
    if (isNamed(encoding, "UTF-8"))
        return toUtf8WithEscapes(text);
    if (const bool little = isNamed(encoding, "UTF-16LE"); little || isNamed(encoding, "UTF-16BE")) {
        QByteArray bytes(text.size() * 2, Qt::Uninitialized);
        (little ? qToLittleEndian<char16_t>(text.data(), text.size(), bytes.data())
                : qToBigEndian<char16_t>(text.data(), text.size(), bytes.data()));
        return bytes;
    }
    const auto own = QStringConverter::encodingForName(encoding.constData());
    // Converters silently substitute characters that they lack, so decode again to check.
    const QByteArray bytes = own ? QByteArray(QStringEncoder(*own)(text)) : encodeLegacy(text, encoding);
    return decodeAs(bytes, encoding) == text ? std::optional(bytes) : std::nullopt;
}

/// Text may have a stray NUL or end in a run of them, but not together with other control characters.
bool isBinary(QStringView text) {
    if (!text.contains(QChar(0)))
        return false;
    while (text.endsWith(QChar(0)))
        text.chop(1);
    const auto isControl = [](QChar c) {
        return c > u'\0' && c < u' ' && !c.isSpace() && c != u'\x1a' && c != u'\x1b';
    };
    return text.count(QChar(0)) * 4 >= text.size() || std::ranges::any_of(text, isControl);
}

} // namespace

QString fromUtf8WithEscapes(QByteArrayView bytes) {
    QStringDecoder decode(QStringConverter::Utf8, keepMark);
    if (bytes.isValidUtf8())
        return decode(bytes);
    QString text;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < bytes.size();) {
        if (const int length = utf8Length(bytes.sliced(at))) {
            at += length;
            continue;
        }
        text += decode(bytes.sliced(copied, at - copied));
        text += QChar(escapeBase + static_cast<uchar>(bytes[at]));
        copied = ++at;
    }
    return text + QString(decode(bytes.sliced(copied)));
}

QByteArray toUtf8WithEscapes(QStringView text) {
    QByteArray bytes;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isEscapedByte(text, at)) {
            bytes += text.sliced(copied, at - copied).toUtf8();
            bytes += static_cast<char>(text[at].unicode() - escapeBase);
            copied = at + 1;
        }
    }
    return bytes + text.sliced(copied).toUtf8();
}

QByteArray widenedEncoding(const QByteArray& name) {
    constexpr std::array<std::pair<const char*, QStringView>, 7> families{{
        // These are detected from the bytes, so declaring them adds nothing.
        {"", u"utf8 ascii usascii"},
        {"windows-1252", u"iso88591 latin1 cp1252 windows1252 ansi"},
        {"GB18030", u"gb2312 gbk euccn cp936 ms936 gb18030"},
        {"windows-949", u"euckr uhc cp949 ms949 ksc5601 ksc56011987"},
        {"Shift_JIS", u"shiftjis sjis xsjis cp932 ms932 windows31j"},
        {"Big5", u"big5 cp950 ms950"},
        {"windows-1251", u"cp1251 win1251 windows1251"},
    }};
    const QString key = QString::fromLatin1(name).toLower().remove(u'-').remove(u'_');
    const auto* family = std::ranges::find_if(families, [&](const auto& f) { return isAmong(key, f.second); });
    return family == families.end() ? name.toUpper() : QByteArray(family->first);
}

std::optional<QString> decodeLoosely(const QByteArray& bytes, const QByteArray& encoding) {
    std::optional<QString> text = isNamed(encoding, "UTF-8") ? QString::fromUtf8(bytes) : decodeAs(bytes, encoding);
    if (text && text->startsWith(QChar(byteOrderMark)))
        text->remove(0, 1);
    return text;
}

std::optional<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding) {
    std::optional<QString> text = decodeAs(bytes, encoding);
    // UTF-8 always round-trips, since its invalid bytes are escaped.
    if (!text || isBinary(*text) || (!isNamed(encoding, "UTF-8") && encodeAs(*text, encoding) != bytes))
        return std::nullopt;
    const bool marked = text->startsWith(QChar(byteOrderMark));
    return withLineEndsFolded(marked ? text->sliced(1) : *text, {encoding, marked});
}

std::optional<QByteArray> encodeText(const QString& text, const FileFormat& format) {
    const QString whole = withLineEndsRestored(text, format);
    return encodeAs(format.byteOrderMark ? QChar(byteOrderMark) + whole : whole, format.encoding);
}

DecodedText withLineEndsFolded(QString text, FileFormat format) {
    const std::optional<QString> lineEnd = uniformLineEnd(text);
    if (!lineEnd)
        return {std::move(text), std::move(format)};
    format.lineEnd = *lineEnd;
    text = withLineFeeds(std::move(text));
    // Some programs write a C string's NUL at the end of every line.
    if (const QStringView ending(u"\0\n", 2);
        text.contains(QChar(0)) && text.contains(ending) && text.count(ending) == text.count(u'\n')) {
        format.lineEnd.prepend(QChar(0));
        text = text.split(ending.toString()).join(u'\n');
    }
    return {std::move(text), std::move(format)};
}

QString withLineEndsRestored(QString text, const FileFormat& format) {
    if (format.lineEnd == u"\n")
        return text;
    // QString::replace takes quadratic time when the text grows or shrinks.
    return text.split(u'\n').join(format.lineEnd);
}

QList<QByteArray> encodingsWith(const QByteArray& current) {
    QList<QByteArray> names{"UTF-8",        "UTF-16LE",     "UTF-16BE",    "windows-1252", "ISO-8859-15",
                            "windows-1250", "windows-1251", "KOI8-R",      "GB18030",      "Big5",
                            "Shift_JIS",    "EUC-JP",       "ISO-2022-JP", "windows-949"};
    if (std::ranges::none_of(names, [&](const QByteArray& name) { return isNamed(current, name); }))
        names += current;
    return names;
}

} // namespace boardmark
