// Finds line ends, indentation and "> " quoting around a place in a text, whatever its kind of line end.
#pragma once

#include "model/text/text.h"

namespace boardmark {

/// A character of indentation or quoting.
inline bool isPrefix(QChar character) {
    return isBlank(character) || character == u'>';
}

int lineStart(QStringView text, int at);
int lineEnd(QStringView text, int at);
/// Where the next line starts, from the end of one.
int pastLineEnd(QStringView text, int end);
/// Where the line before ends, from the start of one.
int beforeLineEnd(QStringView text, int start);

/// The indentation and quoting of the line that starts there.
TextRange prefixFrom(QStringView text, int start);
/// The same for the line of `at`, if nothing else stands before it.
std::optional<TextRange> prefixBefore(QStringView text, int at);
/// Whether only blanks follow on the line.
bool endsLine(QStringView text, int at);

/// The blanks, line ends and quoting that part a place from the nearest other text.
struct Gap {
    /// Where that text ends or begins, or the limit of the whole text.
    int reach = 0;
    int lineBreaks = 0;
};
Gap gapBefore(QStringView text, int at);
Gap gapAfter(QStringView text, int at);

/// The line end in use at a place, for a text that may mix them.
QString lineEndNear(QStringView text, int at);

/// `text` with `prefix` before every line but the first, and `newLine` for each line end.
QString prefixed(QStringView text, const QString& prefix, const QString& newLine);
/// The reverse, with line feeds.
QString unprefixed(QStringView text, const QString& prefix);
/// A prefix as an empty line has it, without blanks at its end.
QString barePrefix(const QString& prefix);

} // namespace boardmark
