// The tree of quotes, links, templates and tables in a text's prose, whichever markup writes them.
#pragma once

#include "model/text/text.h"

namespace boardmark {

struct Enclosure {
    enum class Kind {
        Page,     ///< the whole text, or the body of a web page
        Group,    ///< formatting, a paragraph or any other pair of tags
        Quote,    ///< in tags, or a run of lines behind "> "
        Hidden,   ///< a spoiler
        Code,     ///< a fence, or tags whose content is shown as it is
        Link,     ///< with its address and its text
        Template, ///< also a reference
        Table,    ///< also a list in tags
        Cell,     ///< of a table, or the value of a template's argument
        Comment,
    };

    Kind kind = Kind::Page;
    TextRange range;
    /// Without what opens and closes it.
    TextRange content;
    /// An index in the tree. The root has none.
    int parent = -1;
    /// A line end would break it, as it does a row of a Markdown table.
    bool oneLine = false;
    bool holdsHeading = false;

    bool isQuotedLines() const { return kind == Kind::Quote && range.begin == content.begin; }
    /// Whether it is a part of the page rather than a thing on it, as a table that lays out a whole site is.
    bool isPage() const {
        return kind == Kind::Page ||
               (holdsHeading && (kind == Kind::Group || kind == Kind::Table || kind == Kind::Cell));
    }
};

struct Nesting {
    static constexpr int root = 0;

    /// In the order they open, starting with the root.
    std::vector<Enclosure> enclosures;
    std::vector<TextRange> headings;

    const Enclosure& operator[](int index) const { return enclosures[index]; }
    /// The innermost enclosure that holds all of a range. An empty range at an enclosure's edge is outside it.
    int innermost(TextRange range) const;
    /// An enclosure and all that hold it, from the inside out, without the root.
    std::vector<int> chainFrom(int index) const;
    /// Whether it, or one that holds it, is of that kind.
    bool isWithin(int index, Enclosure::Kind kind) const;
    std::vector<TextRange>::const_iterator firstHeadingFrom(int position) const;
};

} // namespace boardmark
