// The nodes of a syntax tree that an edit must keep whole: quotes, links, templates, tables and pairs of tags.
#pragma once

#include "model/post/syntax_tree.h"

namespace boardmark {

struct Enclosure {
    enum class Kind {
        Page,     ///< the whole text, or the body of a web page
        Group,    ///< formatting, a paragraph or any other pair of tags
        Quote,    ///< in tags, or a run of lines behind "> "
        Hidden,   ///< a spoiler
        Code,     ///< a fence, or tags whose content is shown verbatim
        Link,     ///< with its address and its text
        Template, ///< also a reference
        Table,    ///< also a list in tags
        Cell,     ///< of a table, or the value of a template's argument
        Comment,
    };

    Kind kind = Kind::Page;
    TextRange range;
    /// The range without its opening and closing markers.
    TextRange content;
    /// An index into `Nesting::enclosures`, or -1 for the root.
    int parent = -1;
    /// Its content cannot contain a line break, as in a row of a Markdown table.
    bool oneLine = false;
    bool holdsHeading = false;

    bool isQuotedLines() const { return kind == Kind::Quote && range.begin == content.begin; }
    /// Whether it is page structure rather than content, like a table that lays out a whole site.
    bool isPage() const {
        return kind == Kind::Page ||
               (holdsHeading && (kind == Kind::Group || kind == Kind::Table || kind == Kind::Cell));
    }
};

struct Nesting {
    static constexpr int root = 0;

    explicit Nesting(const SyntaxTree& tree);

    /// In the order they open, starting with the root.
    std::vector<Enclosure> enclosures;
    std::vector<TextRange> headings;

    const Enclosure& operator[](int index) const { return enclosures[index]; }
    /// The innermost enclosure that contains a range. An empty range at an enclosure's edge is outside it.
    int innermost(TextRange range) const;
    /// An enclosure and its ancestors, innermost first, without the root.
    std::vector<int> withAncestors(int index) const;
    /// Whether the enclosure or one of its ancestors is of that kind.
    bool isWithin(int index, Enclosure::Kind kind) const;
    std::vector<TextRange>::const_iterator firstHeadingFrom(int position) const;
};

} // namespace boardmark
