// Ranges of a text, changes to it, and problems found in it.
#pragma once

#include <QString>

#include <optional>
#include <vector>

class QRegularExpressionMatch;

namespace boardmark {

/// The half-open range [begin, end) of UTF-16 units.
struct TextRange {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool touches(int position) const { return begin <= position && position <= end; }
    bool contains(TextRange other) const { return begin <= other.begin && other.end <= end; }
    TextRange shifted(int by) const { return {begin + by, end + by}; }
    QStringView in(QStringView text) const { return text.sliced(begin, length()); }

    bool operator==(const TextRange&) const = default;
};

/// The range of a capture group.
TextRange rangeOf(const QRegularExpressionMatch& match, int group);

struct Replacement {
    TextRange range;
    QString text;

    bool operator==(const Replacement&) const = default;
};

/// Disjoint replacements, all measured in the text before any is applied.
using Replacements = std::vector<Replacement>;

/// Puts replacements in text order. Insertions at one place keep their order.
void sortReplacements(Replacements& replacements);
Replacements shifted(Replacements replacements, int by);
QString applied(QStringView text, Replacements replacements);

/// Adds the smallest replacement that turns `range` of `source` into `wanted`, unless they are equal.
void replaceMinimally(Replacements& replacements, QStringView source, TextRange range, QStringView wanted);

/// `range` without white space at either end. An all-blank range shrinks to its beginning.
TextRange trimmed(QStringView source, TextRange range);

/// The first line end in `text`, or a line feed.
QString lineEndOf(QStringView text);

/// The line end that `text` uses throughout, or `nullopt` if it mixes them.
std::optional<QString> uniformLineEnd(const QString& text);

/// Converts CRLF and CR to LF.
QString withLineFeeds(QString text);

inline bool isLineEnd(QChar character) {
    return character == u'\n' || character == u'\r';
}

inline bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Space, tab or one of the spaces that web pages and input methods put in their place.
inline bool isBlank(QChar character) {
    return character == u' ' || character == u'\t' || (character.unicode() >= 0xa0 && character.isSpace());
}

/// Counted from 1.
struct LineColumn {
    int line = 1;
    int column = 1;
};

/// Finds lines and columns. Asking in text order takes linear time overall.
class LineColumnFinder {
public:
    explicit LineColumnFinder(QStringView text) : m_text(text) {}

    LineColumn placeOf(int position);

private:
    QStringView m_text;
    int m_position = 0;
    LineColumn m_place;
};

enum class Severity { Warning, Error };

struct Fix {
    QString title;
    Replacements replacements;

    static Fix write(TextRange range, const QString& text);

    bool operator==(const Fix&) const = default;
};

struct Problem {
    TextRange range;
    Severity severity = Severity::Warning;
    QString message;
    std::optional<Fix> fix;

    Problem shifted(int by) const;

    bool operator==(const Problem&) const = default;
};

/// A warning whose fix writes `text` in place of `range`.
Problem warningWithFix(const QString& message, TextRange range, const QString& text);
/// A warning about `range`, whose fix adds `closer` at `at`.
Problem missingCloser(TextRange range, const QString& closer, int at);

/// Merges four or more problems with the same message into the first, with a count and all their fixes.
std::vector<Problem> withRepeatsMerged(const std::vector<Problem>& problems);

/// A range of text and its kind, for syntax highlighting.
struct HighlightToken {
    enum class Kind { Markup, Content, Caption, ProseMarkup, Heading, Comment, Warning, Error };

    TextRange range;
    Kind kind = Kind::Markup;
};

} // namespace boardmark
