// Words and phrases with their roles, from the files in resources/words, and how they are found in a text.
#pragma once

#include "model/text/text.h"

#include <QHash>

namespace boardmark {

/// One line of a file of words: "key: item, item".
struct WordLine {
    QString key;
    QStringList items;
};

/// `name` is a path in resources/words, without the suffix.
std::vector<WordLine> wordLinesOf(const QString& name);

class WordList {
public:
    struct Match {
        TextRange range;
        quint32 roles = 0;
    };

    /// `word` is in lower case, and matches any ending if it ends in "*". It may be added with several roles.
    void add(QString word, quint32 role);
    /// The longest word or phrase that starts at `at`. Its range is empty if there is none.
    Match longestAt(QStringView text, int at) const;

private:
    struct Entry {
        QString word;
        bool isStem = false;
        quint32 roles = 0;
    };

    /// By first character.
    QHash<QChar, std::vector<Entry>> m_entries;
};

/// Chinese, Japanese and Korean words need no space after them.
inline bool isUnspaced(QChar character) {
    constexpr char16_t firstIdeographic = 0x2e80;
    return character.unicode() >= firstIdeographic && !character.isDigit() && !character.isUpper() &&
           !character.isLower();
}

inline bool isSpacedLetter(QChar character) {
    return character.isLetter() && !isUnspaced(character);
}

/// Where the characters from `at` on stop passing a test.
template <typename Test>
int endOfAll(QStringView text, int at, Test test) {
    return static_cast<int>(std::find_if_not(text.begin() + at, text.end(), test) - text.begin());
}

} // namespace boardmark
