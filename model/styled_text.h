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

/// A paragraph for each line.
StyledText styledPlainText(const QString& text);

/// Wikitext as a reader sees it: bold, italics, line breaks, entities and the text of links, without references.
StyledText styledWikitext(QStringView wikitext);

/// The paragraphs joined by spaces.
QString unstyled(const StyledText& text);

/// `text` with its HTML character references replaced.
QString withEntitiesDecoded(QStringView text);

} // namespace boardmark
