// Builds the text of an SVG file.
#pragma once

#include <QColor>

#include <charconv>
#include <cstring>

namespace boardmark {

/// A number that needs more than one decimal.
struct Precise {
    qreal value;
};

/// An output buffer for XML. Numbers do not depend on the locale, and a `QString` is escaped as the user's text.
class Xml {
public:
    QByteArray bytes() const { return m_bytes.first(m_size); }

    Xml& operator<<(char character) {
        *room(1) = character;
        ++m_size;
        return *this;
    }
    Xml& operator<<(const char* text) { return append(text, static_cast<qsizetype>(std::strlen(text))); }
    Xml& operator<<(const QByteArray& text) { return append(text.constData(), text.size()); }
    Xml& operator<<(int value) {
        constexpr int longest = 12;
        char* const start = room(longest);
        m_size += std::to_chars(start, start + longest, value).ptr - start;
        return *this;
    }
    Xml& operator<<(qreal value) {
        const int tenths = qRound(std::abs(value) * 10);
        if (value < 0 && tenths > 0)
            *this << '-';
        *this << tenths / 10;
        return tenths % 10 == 0 ? *this : *this << '.' << static_cast<char>('0' + tenths % 10);
    }
    Xml& operator<<(Precise number) { return *this << QByteArray::number(number.value, 'g', 6); }
    Xml& operator<<(const QColor& color);
    Xml& operator<<(const QString& text);

    template <typename Value>
    Xml& attribute(const char* name, const Value& value) {
        return *this << ' ' << name << '=' << '"' << value << '"';
    }

private:
    Xml& append(const char* text, qsizetype length) {
        std::memcpy(room(length), text, length);
        m_size += length;
        return *this;
    }
    char* room(qsizetype length) {
        if (!m_data || m_size + length > m_bytes.size())
            grow(length);
        return m_data + m_size;
    }
    void grow(qsizetype length);

    // QByteArray::append checks for sharing at every call, which would be most of the time an SVG takes.
    QByteArray m_bytes;
    char* m_data = nullptr;
    qsizetype m_size = 0;
};

} // namespace boardmark
