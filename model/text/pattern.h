// Regular expressions for users' text.
#pragma once

#include <QRegularExpression>

namespace boardmark {

/// Also matches in a text with lone surrogates, which stand for a file's invalid bytes. `QRegularExpression` finds
/// nothing at all in such a text. They are matched and captured as U+FFFD, so write back ranges rather than captures.
class Pattern : public QRegularExpression {
public:
    using QRegularExpression::QRegularExpression;

    QRegularExpressionMatch match(const QString& text, qsizetype offset = 0, MatchType type = NormalMatch,
                                  MatchOptions options = NoMatchOption) const;
    QRegularExpressionMatchIterator globalMatch(const QString& text) const;
    /// Use this for `QString::replace`.
    QString replacedIn(const QString& text, const QString& replacement) const;
};

} // namespace boardmark
