// The text on a point of a Go board.
#pragma once

#include <QString>

#include <algorithm>
#include <array>

namespace boardmark::go {

/// Up to three characters, in the case they are shown in. Held in place, since a diagram has one for each point.
class Label {
public:
    static constexpr int longest = 3;

    constexpr Label() = default;
    constexpr Label(char32_t character) // NOLINT(google-explicit-constructor): most labels are one letter.
        : m_units(QChar::requiresSurrogates(character)
                      ? Units{QChar::highSurrogate(character), QChar::lowSurrogate(character)}
                      : Units{static_cast<char16_t>(character)}) {}

    /// Empty if the text is too long.
    static Label of(QStringView text) {
        Label label;
        if (text.size() <= longest && !text.contains(QChar()))
            std::copy_n(text.utf16(), text.size(), label.m_units.begin());
        return label;
    }

    constexpr explicit operator bool() const { return m_units[0] != 0; }
    QString text() const { return QStringView(m_units.begin(), std::ranges::find(m_units, 0)).toString(); }
    /// 0 unless it is exactly one.
    constexpr char32_t character() const {
        if (QChar::isHighSurrogate(m_units[0]) && QChar::isLowSurrogate(m_units[1]) && m_units[2] == 0)
            return QChar::surrogateToUcs4(m_units[0], m_units[1]);
        return m_units[1] == 0 ? m_units[0] : 0;
    }

    bool operator==(const Label&) const = default;

private:
    using Units = std::array<char16_t, longest>;
    Units m_units{};
};

} // namespace boardmark::go
