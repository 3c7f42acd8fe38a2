// Reads the commands, groups, comments and verbatim text of LaTeX.
#pragma once

#include "model/text/text.h"

#include <optional>

namespace boardmark::prose {

/// The name of the command whose backslash is at `at`. Empty for a control symbol such as `\%`.
QStringView latexCommandAt(QStringView text, int at);

/// Skips blanks, comments and line ends, but stops at an empty line.
int pastLatexSpace(QStringView text, int at);

/// The content of the braces or brackets that open at `at`. Nothing if an empty line or the end comes first.
std::optional<TextRange> latexGroupAt(QStringView text, int at);

/// The name in the `\begin{…}` or `\end{…}` at `at`.
std::optional<TextRange> environmentAt(QStringView text, int at);

/// Where the comment, `\verb` or verbatim environment that starts at `at` ends.
std::optional<int> endOfCommentOrVerbatim(QStringView text, int at);

/// Splits a list at the commas outside braces, and trims blanks and comments from the items.
std::vector<TextRange> latexItemsIn(QStringView text, TextRange list);

} // namespace boardmark::prose
