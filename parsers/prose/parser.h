// The reading loop that the dialects' parsers share, and the constructs that several of them have.
#pragma once

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/prose/pair_finder.h"
#include "parsers/prose/tree_builder.h"

#include <deque>

namespace boardmark::prose {

/// Stands for each character of a diagram in the text that a parser reads.
constexpr QChar diagramMask = QChar::ObjectReplacementCharacter;

/// The node that a tag of HTML or BBCode opens, since the two give their tags much the same names.
std::optional<SyntaxNode> nodeOfTag(QStringView name);

class Parser {
public:
    /// `source` must outlive the parser.
    explicit Parser(const ProseSource& source);
    Q_DISABLE_COPY_MOVE(Parser)
    virtual ~Parser() = default;

    virtual SyntaxTree parse();

protected:
    using Scope = TreeBuilder::Scope;

    /// Reads a line end and what starts the next line, at `m_at`. The text starts with an empty line end.
    virtual void readLineStart(TextRange lineEnd) = 0;
    /// Reads the markup at `m_at`, and moves past it. False if there is none.
    virtual bool readMarkup() = 0;
    virtual void readDiagram();
    /// Whether a tree may end at `m_at`, if no node spans that place.
    virtual bool isBoundary() const { return isLineEnd(m_text[m_at]); }

    /// Reads one word, line end, diagram or piece of markup.
    void step();
    SyntaxTree finish();
    /// Reads a range as prose.
    void readRange(TextRange range);
    /// Adds a node whose range is known, and moves past it. `readContent` adds its children.
    void readNode(SyntaxNode node, const std::function<void()>& readContent);
    void readNode(const SyntaxNode& node);
    /// The same for content that is not parsed.
    void readVerbatim(const SyntaxNode& node);
    /// Adds a leaf from `m_at` to `end`, and moves past it. Returns true, for `readMarkup`.
    bool take(Kind kind, int end, const QString& value = {});

    /// Reads a bare web address as a link.
    bool readAddress();
    /// Opens or closes a style that has the same marker at both ends, such as '' in a wiki.
    void toggle(Kind kind, int length);
    /// Opens and closes nodes of that kind to match the ">" signs before a line, and skips its indentation.
    void readQuotePrefix(TextRange lineEnd, Kind kind = Kind::Quote);
    /// The same for the list signs of a wiki. A space among `signs` starts preformatted text.
    void readListPrefix(TextRange lineEnd, QStringView signs);
    /// Adds a line end as `kind`, or as the end of a paragraph if an empty line or a diagram follows at `next`.
    void addLineEnd(TextRange lineEnd, Kind kind, int next);

    bool isAt(QStringView word) const { return hasAt(ahead(), m_at, word); }
    bool isWordStart() const { return m_at == 0 || !m_text[m_at - 1].isLetterOrNumber(); }
    /// The text up to the end of the node that is being read.
    QStringView ahead() const { return QStringView(m_text).first(m_end); }
    /// The number of characters from `at` on that are among `characters`.
    int runLength(int at, QStringView characters) const;
    /// The text of a range, with its diagrams.
    QString written(TextRange range) const { return range.in(m_source.text).toString(); }

    /// Searches the rest of the text, ignoring case. The caller must move past what is found.
    std::optional<TextRange> find(const QString& closer, int from);
    PairFinder& addPairFinder(PairFinder::Tokenizer tokenizer) {
        return m_pairFinders.emplace_back(std::move(tokenizer));
    }
    /// Nothing unless the closer is in the node that is being read.
    std::optional<TextRange> closerOf(PairFinder& pairs, int opener) const;

    const ProseSource& m_source;
    /// With its diagrams masked.
    QString m_text;
    TreeBuilder m_tree;
    int m_at = 0;
    int m_end;
    int m_reach = 0;

private:
    bool mayStop() const;

    std::deque<PairFinder> m_pairFinders;
    /// The last result of `find` for each closer, and where that search began.
    QHash<QString, TextRange> m_searches;
};

} // namespace boardmark::prose
