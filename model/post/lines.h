// Finds line ends, indentation and "> " quoting around a position in a text, for any kind of line end.
#pragma once

#include "model/text/text.h"

namespace boardmark {

/// A character of indentation or quoting.
inline bool isPrefix(QChar character) {
    return isBlank(character) || character == u'>';
}

int lineStart(QStringView text, int at);
int lineEnd(QStringView text, int at);
/// The start of the next line, given the end of a line.
int pastLineEnd(QStringView text, int end);
/// The end of the previous line, given the start of a line.
int beforeLineEnd(QStringView text, int start);

/// The indentation and quoting of the line that starts there.
TextRange prefixFrom(QStringView text, int start);
/// The indentation and quoting before `at`, or `nullopt` if other text precedes it on its line.
std::optional<TextRange> prefixBefore(QStringView text, int at);
/// Whether only blanks follow on the line.
bool endsLine(QStringView text, int at);

/// The blanks, line ends and quoting between a position and the nearest other text.
struct Gap {
    /// Where that text ends or begins, or else the start or end of the whole text.
    int reach = 0;
    int lineBreaks = 0;
};
Gap gapBefore(QStringView text, int at);
Gap gapAfter(QStringView text, int at);

/// The line end in use near a position, for a text that may mix them.
QString lineEndNear(QStringView text, int at);

/// `text` with `prefix` before every line but the first, and `newLine` for each line end.
QString prefixed(QStringView text, const QString& prefix, const QString& newLine);
/// The inverse of `prefixed`. Line ends become line feeds.
QString unprefixed(QStringView text, const QString& prefix);
/// The prefix for an empty line, without trailing blanks.
QString barePrefix(const QString& prefix);

} // namespace boardmark
