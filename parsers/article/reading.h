// Parses the prose of a post, article or web page into blocks for display. Nothing is fetched or run.
#pragma once

#include "model/post/article.h"
#include "model/text/styled_text.h"

#include <functional>

namespace boardmark::article {

/// Plain text is read as `Forum`.
enum class Dialect { Forum, Wiki, Markdown, Html, Latex };

/// A text with the ranges of its diagrams.
struct Source {
    QStringView text;
    int diagramCount = 0;
    std::function<TextRange(int)> diagram;
};

/// Guesses the dialect from the first `dialectSampleLength` characters.
Dialect dialectOf(const Source& source);
constexpr int dialectSampleLength = 1 << 14;
/// The dialect that a file's suffix implies, if any.
std::optional<Dialect> dialectOfFile(QStringView path);

/// `start` is 0 or the end of a section. A section includes every diagram that starts in it, and its size is bounded.
Section sectionAt(const Source& source, Dialect dialect, int start);
Article readWhole(const Source& source);

/// The start of the prose in a range that has no diagram, on one line.
QString firstWords(QStringView text, TextRange range, Dialect dialect);

/// Parses a short piece of wikitext, such as a caption, dropping references and unknown templates.
StyledText styledWikitext(QStringView wikitext);

} // namespace boardmark::article
