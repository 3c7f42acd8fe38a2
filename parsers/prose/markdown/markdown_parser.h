// Builds the syntax tree of Markdown from md4c's events, by finding each node's markers between the texts.
#pragma once

#include "parsers/prose/html/html_parser.h"
#include "parsers/prose/markdown/events.h"

namespace boardmark::prose {

class MarkdownParser final : public HtmlParser {
public:
    explicit MarkdownParser(const ProseSource& source) : HtmlParser(source) { m_isEmbedded = true; }

    SyntaxTree parse() override;

private:
    struct Entered {
        /// The depth of the tree outside it. 0 if the event opened no node.
        int depth = 0;
        /// The first character of its opening marker.
        QChar sign;
        Kind kind = Kind::Marker;
    };

    // These two read the inside of an HTML block.
    void readLineStart(TextRange lineEnd) override;
    bool readMarkup() override { return readExtension() || readHtml(); }

    void readFrontMatter();
    QString definitionsElsewhere() const;
    void readEvent(const MarkdownEvent& event);
    void endParagraphAtCloser();
    void readText(TextRange range);
    bool readExtension();
    const MarkdownExtension* extensionAt(int at) const;

    void enter(const MarkdownEvent& event);
    void leave(const MarkdownEvent& event);
    /// The opening marker. It may change what the node is.
    TextRange openerOfBlock(SyntaxNode& node, int limit);
    TextRange openerOfSpan(Kind kind, int limit) const;
    TextRange closerOf(const Entered& entered, int limit) const;
    int pastDestination(int at, int limit) const;
    /// Skips blanks, line ends and ">" signs.
    int nextContent(int at, int limit) const;
    /// The first of these characters that has not been read, if it comes before `limit`.
    std::optional<int> findSign(QStringView signs, int limit) const;

    MarkdownExtensions m_extensions;
    std::vector<Entered> m_entered;
    int m_indentation = 0;
};

} // namespace boardmark::prose
