// Text as a reader sees it, in paragraphs of bold, italic and plain runs.
#pragma once

#include <QString>

#include <vector>

namespace boardmark {

struct TextRun {
    QString text;
    bool bold = false;
    bool italic = false;

    bool operator==(const TextRun&) const = default;
};

using Paragraph = std::vector<TextRun>;
using StyledText = std::vector<Paragraph>;

/// The text above and below a diagram's board.
struct Captions {
    StyledText header;
    StyledText footer;
};

/// A paragraph for each line.
StyledText styledPlainText(QStringView text);

/// The paragraphs joined by spaces.
QString unstyled(const StyledText& text);

/// Escapes plain text so that none of it is read as Markdown.
QString escapedMarkdown(const QString& text);

} // namespace boardmark
