#include "views/render/writers/xml.h"

#include <array>
#include <charconv>

namespace boardmark {
namespace {

struct ShortNumber {
    std::array<char, 3> digits;
    char length;
};

/// An image has hundreds of numbers, and nearly all are among these.
constexpr auto shortNumbers = [] {
    std::array<ShortNumber, 1000> numbers{};
    for (int value = 0; value < std::ssize(numbers); ++value) {
        ShortNumber& number = numbers[value];
        for (const int unit : {100, 10, 1}) {
            if (value >= unit || unit == 1)
                number.digits[number.length++] = static_cast<char>('0' + value / unit % 10);
        }
    }
    return numbers;
}();

constexpr int longestNumber = 16;

Q_ALWAYS_INLINE char* writeDigits(char* start, int value) {
    if (static_cast<unsigned>(value) >= shortNumbers.size())
        return std::to_chars(start, start + longestNumber - 1, value).ptr;
    std::memcpy(start, &shortNumbers[value], sizeof(ShortNumber));
    return start + shortNumbers[value].length;
}

} // namespace

void Xml::grow(qsizetype length) {
    constexpr qsizetype usualImage = 1 << 14;
    const qsizetype size = m_bytes.size() - (m_end - m_free);
    m_bytes.resize(std::max(usualImage, 2 * (size + length)));
    m_free = m_bytes.data() + size;
    m_end = m_bytes.data() + m_bytes.size();
}

QByteArray Xml::take() {
    m_bytes.chop(std::exchange(m_end, nullptr) - std::exchange(m_free, nullptr));
    return std::exchange(m_bytes, {});
}

Xml& Xml::operator<<(int value) {
    m_free = writeDigits(room(longestNumber), value);
    return *this;
}

Xml& Xml::operator<<(qreal value) {
    const int tenths = qRound(std::abs(value) * 10);
    char* end = room(longestNumber);
    if (value < 0 && tenths > 0)
        *end++ = '-';
    end = writeDigits(end, tenths / 10);
    end[0] = '.';
    end[1] = static_cast<char>('0' + tenths % 10);
    m_free = tenths % 10 == 0 ? end : end + 2;
    return *this;
}

Xml& Xml::operator<<(const QColor& color) {
    const QRgb rgb = color.rgb();
    const bool brief = (rgb >> 4 & 0x0f0f0f) == (rgb & 0x0f0f0f);
    *this << '#';
    for (int shift = 20; shift >= 0; shift -= brief ? 8 : 4)
        *this << "0123456789abcdef"[rgb >> shift & 0xf];
    return *this;
}

/// What XML cannot hold at all becomes a replacement character.
Xml& Xml::operator<<(const QString& text) {
    const auto isPlain = [](char16_t unit) {
        return unit >= u' ' && unit < 0x80 && unit != u'<' && unit != u'>' && unit != u'&';
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        char* free = room(text.size() - at);
        for (const QChar* const units = text.constData(); at < text.size() && isPlain(units[at].unicode()); ++at)
            *free++ = units[at].toLatin1();
        m_free = free;
        if (at == text.size())
            break;
        const char16_t unit = text[at].unicode();
        if (unit == u'<' || unit == u'>' || unit == u'&')
            *this << QString(text[at]).toHtmlEscaped().toLatin1();
        else if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
            *this << QStringView(text).sliced(at++, 2).toUtf8();
        else if (unit < u' ' || unit >= 0xfffe || text[at].isSurrogate())
            *this << "\xef\xbf\xbd";
        else
            *this << QStringView(text).sliced(at, 1).toUtf8();
    }
    return *this;
}

} // namespace boardmark
