// Runs md4c, and lists what it reports with positions in the source.
#pragma once

#include "parsers/prose/markdown/extensions.h"

namespace boardmark::prose {

/// md4c gives the place of text only. The markers of a node are found later, between the texts.
struct MarkdownEvent {
    enum class Type {
        Enter,
        Leave,
        EndOfTableHead,
        Text,
        Code,
        Entity,
        Html,
        HtmlBlock,
        SoftBreak, ///< also a line end in code
        HardBreak,
        Indentation, ///< `node.number` blanks before a line of code
    };

    Type type = Type::Text;
    /// For `Enter` and `Leave`, the node without its ranges. For text, only its range.
    SyntaxNode node;
    /// The box of a task, for an item.
    std::optional<TextRange> checkbox;
    /// Where the next text starts, from this event on.
    int limit = 0;

    bool hasRange() const { return type >= Type::Text && type <= Type::HtmlBlock; }
};

/// `masked` is `source` with its diagrams masked. `definitions` are those of links, from the rest of the document.
std::vector<MarkdownEvent> markdownEventsOf(QStringView source, QStringView masked, int from,
                                            const MarkdownExtensions& extensions, const QString& definitions);

} // namespace boardmark::prose
