// Builds the text of an SVG file.
#pragma once

#include <QColor>

#include <cstring>

namespace boardmark {

/// A number that needs more than one decimal.
struct Precise {
    qreal value;
};

/// An output buffer for XML. Numbers do not depend on the locale, and a `QString` is escaped as the user's text.
class Xml {
public:
    QByteArray take();

    // Inlined, the length of a literal is known, and copying it takes an instruction or two.
    Q_ALWAYS_INLINE Xml& operator<<(char character) { return append(&character, 1); }
    Q_ALWAYS_INLINE Xml& operator<<(const char* text) {
        return append(text, static_cast<qsizetype>(std::strlen(text)));
    }
    Xml& operator<<(const QByteArray& text) { return append(text.constData(), text.size()); }
    Xml& operator<<(int value);
    /// To a tenth.
    Xml& operator<<(qreal value);
    Xml& operator<<(Precise number) { return *this << QByteArray::number(number.value, 'g', 6); }
    Xml& operator<<(const QColor& color);
    Xml& operator<<(const QString& text);

    template <typename Value>
    Q_ALWAYS_INLINE Xml& attribute(const char* name, const Value& value) {
        return *this << ' ' << name << '=' << '"' << value << '"';
    }

private:
    Q_ALWAYS_INLINE Xml& append(const char* text, qsizetype length) {
        char* const start = room(length);
        std::memcpy(start, text, length);
        m_free = start + length;
        return *this;
    }
    Q_ALWAYS_INLINE char* room(qsizetype length) {
        if (m_end - m_free <= length)
            grow(length);
        return m_free;
    }
    void grow(qsizetype length);

    // QByteArray::append checks for sharing at every call, which would be most of the time an SVG takes.
    QByteArray m_bytes;
    char* m_free = nullptr;
    char* m_end = nullptr;
};

} // namespace boardmark
