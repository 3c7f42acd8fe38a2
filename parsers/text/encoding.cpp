#include "parsers/text/encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <QtEndian>

#include <uchardet.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace boardmark {
namespace {

constexpr char16_t byteOrderMark = 0xfeff;
constexpr char16_t escapeBase = 0xdc00;
constexpr auto exactly = QStringConverter::Flag::ConvertInitialBom;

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

bool isMostlyUtf8(QByteArrayView bytes) {
    if (bytes.isValidUtf8())
        return true;
    qsizetype balance = 0;
    while (!bytes.isEmpty()) {
        const int length = utf8Length(bytes);
        if (length != 1)
            balance += length == 0 ? -2 : 1;
        bytes = bytes.sliced(std::max(length, 1));
    }
    return balance > 0;
}

QString fromUtf8WithEscapes(QByteArrayView bytes) {
    QStringDecoder decode(QStringConverter::Utf8, exactly);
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
    QStringDecoder decode(encoding.constData(), exactly);
    return decode.isValid() ? std::optional<QString>(decode(bytes)) : std::nullopt;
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
    QStringEncoder encode(encoding.constData());
    if (!encode.isValid())
        return std::nullopt;
    // Converters put a question mark for what they lack, and do not always say so.
    const QByteArray bytes = encode(text);
    return decodeAs(bytes, encoding) == text ? std::optional(bytes) : std::nullopt;
}

std::optional<DecodedText> decodeExactly(const QByteArray& bytes, const QByteArray& encoding) {
    std::optional<QString> text = decodeAs(bytes, encoding);
    if (!text || text->contains(QChar(0)) || encodeAs(*text, encoding) != bytes)
        return std::nullopt;
    const bool marked = text->startsWith(QChar(byteOrderMark));
    return withLineEndsFolded(marked ? text->sliced(1) : *text, {encoding, marked});
}

} // namespace

QByteArray unicodeEncodingOf(const QByteArray& bytes) {
    if (bytes.startsWith("\xef\xbb\xbf"))
        return "UTF-8";
    const QByteArrayView start = QByteArrayView(bytes).first(std::min<qsizetype>(bytes.size(), 4096));
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == 0;
    const auto dominates = [&](int side) {
        return zeros[side] > start.size() / 8 && zeros[side] > zeros[1 - side] * 8;
    };
    if (bytes.startsWith("\xff\xfe") || dominates(1))
        return "UTF-16LE";
    return bytes.startsWith("\xfe\xff") || dominates(0) ? "UTF-16BE" : "";
}

QByteArray detectEncoding(const QByteArray& bytes) {
    if (QByteArray unicode = unicodeEncodingOf(bytes); !unicode.isEmpty())
        return unicode;
    if (isMostlyUtf8(bytes) && !bytes.contains("\x1b$"))
        return "UTF-8";

    // Markup would drown the statistics, so the detector sees only the lines that are not plain ASCII.
    constexpr qsizetype sampleSize = 1 << 16;
    constexpr qsizetype lineReach = 200;
    const auto isText = [](char byte) { return static_cast<uchar>(byte) >= 0x80 || byte == '\x1b'; };
    QByteArray sample;
    for (const char* at = bytes.begin(); sample.size() < sampleSize;) {
        const char* found = std::find_if(at, bytes.end(), isText);
        if (found == bytes.end())
            break;
        const char* begin = found;
        while (begin > at && found - begin < lineReach && begin[-1] != '\n')
            --begin;
        at = std::find(found, found + std::min<qsizetype>(bytes.end() - found, sampleSize), '\n');
        sample.append(begin, at - begin).append('\n');
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    const bool vague = name.isEmpty() || name == "ASCII" || name == "ISO-8859-1";
    return vague || !QStringDecoder(name.constData()).isValid() ? QByteArray("windows-1252") : name;
}

std::optional<QString> decodeLoosely(const QByteArray& bytes, const QByteArray& encoding) {
    std::optional<QString> text = isNamed(encoding, "UTF-8") ? QString::fromUtf8(bytes) : decodeAs(bytes, encoding);
    if (text && text->startsWith(QChar(byteOrderMark)))
        text->remove(0, 1);
    return text;
}

std::optional<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding) {
    if (!encoding.isEmpty())
        return decodeExactly(bytes, encoding);
    // Of all encodings of text, only UTF-16 has zero bytes.
    if (bytes.contains('\0')) {
        const QByteArray unicode = unicodeEncodingOf(bytes);
        return unicode.startsWith("UTF-16") ? decodeExactly(bytes, unicode) : std::nullopt;
    }
    if (auto decoded = decodeExactly(bytes, detectEncoding(bytes)))
        return decoded;
    return decodeExactly(bytes, "UTF-8");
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
    return {withLineFeeds(std::move(text)), std::move(format)};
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
                            "Shift_JIS",    "EUC-JP",       "ISO-2022-JP", "EUC-KR"};
    if (std::none_of(names.cbegin(), names.cend(), [&](const QByteArray& name) { return isNamed(current, name); }))
        names += current;
    return names;
}

} // namespace boardmark
