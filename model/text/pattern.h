// Regular expressions for users' text.
#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace boardmark {

/// Also matches in a text with lone surrogates, which stand for a file's invalid bytes. `QRegularExpression` finds
/// nothing at all in such a text. They are matched and captured as U+FFFD, so write back ranges rather than captures.
/// The base is private, since `QString::split` and the like would match through it.
class Pattern : private QRegularExpression {
public:
    using QRegularExpression::anchoredPattern;
    using QRegularExpression::escape;
    using QRegularExpression::QRegularExpression;
    using enum MatchOption;
    using enum MatchType;
    using enum PatternOption;

    QRegularExpressionMatch match(const QString& text, qsizetype offset = 0, MatchType type = NormalMatch,
                                  MatchOptions options = NoMatchOption) const;
    QRegularExpressionMatchIterator globalMatch(const QString& text) const;
    bool foundIn(const QString& text) const { return match(text).hasMatch(); }
    int countIn(const QString& text) const;
    QString replacedIn(const QString& text, const QString& replacement) const;
    /// `text` with `before` and `after` round each match.
    QString wrappedIn(const QString& text, const QString& before, const QString& after) const;
    /// The parts of `text` between the matches, without empty ones.
    QStringList split(const QString& text) const;
};

} // namespace boardmark
