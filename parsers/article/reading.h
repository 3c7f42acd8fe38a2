// Reads the prose of a post, article or web page as its readers will see it. Nothing is fetched or run.
#pragma once

#include "model/post/article.h"
#include "model/text/styled_text.h"

#include <functional>

namespace boardmark::article {

/// Plain text counts as a forum's.
enum class Dialect { Forum, Wiki, Markdown, Html, Latex };

/// A text with the places of its diagrams.
struct Source {
    QStringView text;
    int diagramCount = 0;
    std::function<TextRange(int)> diagram;
};

/// It is told from the first `dialectReach` characters.
Dialect dialectOf(const Source& source);
constexpr int dialectReach = 1 << 14;
/// What the suffix of a file says, if anything.
std::optional<Dialect> dialectOfFile(QStringView path);

/// `start` is 0 or the end of a section. A section holds every diagram that starts in it, and its size is bounded.
Section sectionAt(const Source& source, Dialect dialect, int start);
Article readWhole(const Source& source);

/// The start of the prose in a range that has no diagram, on one line.
QString firstWords(QStringView text, TextRange range, Dialect dialect);

/// A short piece of wikitext, such as a caption, without its references and unknown templates.
StyledText styledWikitext(QStringView wikitext);

} // namespace boardmark::article
