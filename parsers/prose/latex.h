// Reads the commands, groups, comments and verbatim text of LaTeX.
#pragma once

#include "model/text/text.h"

#include <optional>

namespace boardmark::prose {

/// The letters of the command whose backslash is `at`. Empty for a command that is one sign.
QStringView latexCommandAt(QStringView text, int at);

/// Past blanks, comments and line ends, but not past an empty line.
int pastLatexSpace(QStringView text, int at);

/// The content of the braces or brackets that open at `at`. Nothing if an empty line or the end comes first.
std::optional<TextRange> latexGroupAt(QStringView text, int at);

/// The name in the `\begin{…}` or `\end{…}` at `at`.
std::optional<TextRange> environmentAt(QStringView text, int at);

/// Where the comment, `\verb` or verbatim environment that starts at `at` ends.
std::optional<int> endOfUnreadLatex(QStringView text, int at);

/// The parts between the commas that are outside braces, without the blanks and comments round them.
std::vector<TextRange> latexItemsIn(QStringView text, TextRange list);

} // namespace boardmark::prose
