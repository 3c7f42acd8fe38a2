// The interface of a markup language for prose. A document is in exactly one.
#pragma once

#include "model/post/syntax_tree.h"

#include <limits>
#include <span>

namespace boardmark {

/// What a dialect parses: a whole text, or a part that starts where an earlier tree ended.
struct ProseSource {
    QStringView text;
    /// The ranges of the diagrams in `text`, in order. Their content is not prose.
    std::span<const TextRange> diagrams;
    /// The tree ends at the first place from here on that nothing spans but plain groups.
    int stopAfter = std::numeric_limits<int>::max();
    /// The whole text, in which `text` starts at `offset`.
    QStringView document = text;
    int offset = 0;
};

class Dialect {
public:
    /// Patterns that are typical of a dialect, and how much a diagram in its own markup counts. A strong sign counts 3.
    struct Signs {
        const char* certain = nullptr;
        const char* strong = nullptr;
        const char* weak = nullptr;
        int ownDiagram = 0;
    };

    Dialect() = default;
    Q_DISABLE_COPY_MOVE(Dialect)
    virtual ~Dialect() = default;

    /// The name on the command line and in JSON.
    virtual QString id() const = 0;
    /// The name in menus.
    virtual QString title() const = 0;
    /// The file suffixes that imply it, in lower case and separated by spaces.
    virtual QStringView fileSuffixes() const { return {}; }
    virtual Signs signs() const = 0;

    /// Never fails, and takes linear time.
    virtual SyntaxTree parse(const ProseSource& source) const = 0;
    /// A quick test: false if `text` has no comment.
    virtual bool mayHaveComments(QStringView /*text*/) const { return false; }
    /// A regular expression for the comments inside a diagram whose markup is native to the dialect. Empty for none.
    virtual QString commentPattern() const { return {}; }

    /// Writes paragraphs of plain text so that none of it is parsed as markup.
    virtual QString escape(const QString& text) const = 0;
    /// Sets one escaped paragraph as a main line of moves, or as a heading.
    virtual QString bold(const QString& paragraph) const { return paragraph; }
    virtual QString heading(const QString& paragraph) const { return bold(paragraph); }
    /// The markup that shows a stone in a sentence, by its `SyntaxNode::value`. Empty if the site has none.
    virtual QString stone(const QString& /*code*/) const { return {}; }
    /// Writes a character so that it cannot be part of a diagram.
    virtual QString escapeCharacter(QChar character) const { return character + QStringLiteral(" "); }
};

} // namespace boardmark
