// Parses HTML, also as the base of the dialects that allow its tags.
#pragma once

#include "parsers/prose/parser.h"

namespace boardmark::prose {

class HtmlParser : public Parser {
public:
    using Parser::Parser;

protected:
    using Tag = PairFinder::Token;

    void readLineStart(TextRange lineEnd) override { m_tree.add({.kind = Kind::Text, .range = lineEnd}); }
    bool readMarkup() override { return readHtml(); }
    bool isBoundary() const override { return isLineEnd(m_text[m_at]) || m_text[m_at] == u'<'; }

    /// Reads a tag, comment or character reference.
    bool readHtml();
    /// Reads a tag that `nodeOfTag` does not know. False leaves it as text.
    virtual bool readOtherTag(const Tag& tag);
    bool readEntity();

    std::optional<Tag> tagAt(int at) const;
    /// The whole element that a tag opens, and its content. Nothing if it is not closed.
    std::optional<SyntaxNode> elementOf(const Tag& tag, Kind kind);
    /// With its character references decoded. Nothing if the attribute is absent.
    std::optional<QString> attribute(TextRange attributes, QStringView name) const;
    /// Applies the spans, numbering and floating that the attributes of a tag or wiki table give.
    void applyAttributes(SyntaxNode& node, TextRange attributes) const;
    /// Whether the attributes hide their element from all readers.
    bool hides(TextRange attributes) const;
    int impliedEndOf(const Tag& tag);
    void endUnclosedLists();

    PairFinder& m_tags = addPairFinder([this](int from) { return nextTag(from); });
    /// Set in dialects whose own paragraphs end the inline elements that are never closed.
    bool m_isEmbedded = false;

private:
    bool readComment();
    bool readTag(const Tag& tag);
    void readImage(const Tag& tag);
    std::optional<Tag> nextTag(int from) const;
};

} // namespace boardmark::prose
