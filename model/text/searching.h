// Small text search helpers that the parsers share.
#pragma once

#include <QStringView>

namespace boardmark {

inline bool isAsciiLetter(QChar character) {
    return (character >= u'a' && character <= u'z') || (character >= u'A' && character <= u'Z');
}

/// Whether `word` occurs at `at`, ignoring ASCII case. `word` must be in lower case.
inline bool hasAt(QStringView text, qsizetype at, QStringView word) {
    if (at + word.size() > text.size())
        return false;
    for (const QChar wanted : word) {
        const char16_t unit = text[at++].unicode();
        if ((unit >= u'A' && unit <= u'Z' ? unit + (u'a' - u'A') : unit) != wanted.unicode())
            return false;
    }
    return true;
}

/// Whether `word` is in the space-separated list `words`.
inline bool isAmong(QStringView word, QStringView words) {
    for (qsizetype at = 0; !word.isEmpty() && (at = words.indexOf(word, at)) >= 0; ++at) {
        const qsizetype end = at + word.size();
        if ((at == 0 || words[at - 1] == u' ') && (end == words.size() || words[end] == u' '))
            return true;
    }
    return false;
}

/// Finds a character and caches the result, so that repeated queries at increasing positions take linear time.
class NextOccurrence {
public:
    NextOccurrence(QStringView text, QChar wanted) : m_text(text), m_wanted(wanted) {}

    /// The first occurrence at or after `position`, or the size of the text if there is none.
    int from(int position) {
        if (position > m_found || position < m_searched) {
            const qsizetype found = position < m_text.size() ? m_text.indexOf(m_wanted, position) : -1;
            m_searched = position;
            m_found = static_cast<int>(found < 0 ? m_text.size() : found);
        }
        return m_found;
    }

private:
    QStringView m_text;
    QChar m_wanted;
    int m_searched = 0;
    int m_found = -1;
};

} // namespace boardmark
