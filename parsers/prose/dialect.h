// The interface of a markup language for prose. A document is in exactly one.
#pragma once

#include "model/post/syntax_tree.h"

#include <QStringList>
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

/// How a dialect writes each construct, with %1 for the content. A list starts with the usual spelling, and is empty if
/// the dialect lacks the construct.
struct Patterns {
    QString paragraph = QStringLiteral("%1");
    QString lineBreak = QStringLiteral("\n");
    QStringList bold;
    QStringList italic;
    /// %2 is the address.
    QStringList link;
    /// A link to the page %2 of the same site.
    QString pageLink;
    /// By level, from the largest.
    std::vector<QStringList> headings;
    /// A list of one item.
    QStringList bullets;
    QStringList numbers;
    QStringList quote;
    /// %2 is the title.
    QStringList hidden;
    /// %1 is a diagram and %2 its caption.
    QString figure;
    /// %1 is the name of a file beside the document.
    QString picture;
    /// Whether the further lines of a list's item are indented.
    bool indentsItems = false;

    /// Shows nothing, and keeps what is on its two sides from being read as one piece of markup.
    QString separator = QChar(wordJoiner);
    /// The characters that may be markup anywhere, and those that may be so only at the start of a word.
    QStringView signs;
    QStringView leadingSigns;

    /// The level below a page's title. Where the site supplies the title, that is the largest.
    int sectionLevel = 1;

    const QString& sectionHeading() const { return headings[sectionLevel].front(); }

    static constexpr char16_t wordJoiner = 0x2060;
};

/// The cells of a table by rows, already escaped. The first row heads the columns.
using TableCells = std::vector<QStringList>;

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
    /// Writes `text[at]` so that it is not part of any markup.
    virtual QString escapeCharacter(QStringView text, int at) const;
    /// Whether `text[at]` may be markup where it stands, and whether the site needs it escaped even if it is not.
    virtual bool mayBeMarkup(QStringView text, int at) const;
    virtual bool isReserved(QStringView /*text*/, int /*at*/) const { return false; }

    virtual const Patterns& patterns() const = 0;
    /// Empty if the dialect has no tables.
    virtual QString table(const TableCells& /*rows*/) const { return {}; }
    /// The markup that shows a stone in a sentence, by its `SyntaxNode::value`. Empty if the site has none.
    virtual QString stone(const QString& /*code*/) const { return {}; }
};

/// Parses as if a letter stood at `caret`, so that a paragraph or a space that has no words after it yet is in the
/// tree.
SyntaxTree parseWithCaret(const Dialect& dialect, const ProseSource& source, int caret);

} // namespace boardmark
