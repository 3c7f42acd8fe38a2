// The one reading of a text's prose, from which the page, the outline, the edits and every export are derived.
#pragma once

#include "model/text/text.h"

namespace boardmark {

/// The side to which a figure floats, with the text beside it.
enum class Float : quint8 { None, Left, Right };

struct SyntaxNode {
    enum class Kind : quint8 {
        // Leaves
        Text,     ///< shown as written, except that white space collapses outside a code block
        Symbol,   ///< an entity, escape or ligature, which shows `value`
        Marker,   ///< markup or white space that shows nothing
        Comment,  ///< whatever the author has hidden from all readers
        Unknown,  ///< a template or macro without words, whose name is `value`
        Stone,    ///< a Go stone in a sentence: `value` is a code such as "B1", "WT" or "EX"
        Checkbox, ///< `number` is 1 if it is ticked
        AltText,  ///< `value` describes the picture that it is in
        LineBreak,
        ParagraphBreak, ///< inside an inline node, where no paragraph can end
        Rule,
        Diagram, ///< `number` is its index. Only footnotes in its caption give it children

        // Inline nodes
        Span, ///< has no effect on its content
        Bold, ///< `number` is 1 if the site plays its content as moves, so that it can hold no markup
        Italic,
        Underline,
        Strike,
        Code,
        Superscript,
        Subscript,
        Size,     ///< `number` is a percentage
        Link,     ///< `value` is the address, or empty for a page of the text's own site
        Picture,  ///< `value` is the address, and `number` the width in pixels or 0. Its content is the caption
        Footnote, ///< a footnote's mark, with its text unless a `FootnoteText` has that. Marks may share a key, `value`
        Template,
        Argument, ///< of a template. `value` is shown before it, if something of the template has been shown

        // Blocks of text
        Paragraph,
        Heading, ///< `number` is the level, from 1
        Title,   ///< of hidden text
        Caption,
        CodeBlock,

        // Containers of blocks
        Page,
        Group, ///< has no effect on its content
        FrontMatter,
        Quote,  ///< `value` is the author
        Hidden, ///< a spoiler. `value` is its title, unless it has a `Title`
        Indent,
        List, ///< `value` is "1", "a", "A", "i" or "I", or empty for bullets. `number` is the first item's
        Item,
        Table,
        Row,
        Cell, ///< spans `number` columns and `rows` rows
        Figure,
        FootnoteText, ///< `value` is the key
    };

    Kind kind = Kind::Marker;
    TextRange range;
    /// The range without the opening and closing markers.
    TextRange content;
    QString value;
    int number = 0;
    int rows = 1;
    Float side = Float::None;
    /// A cell that heads a row or column.
    bool isHeader = false;
    /// It cannot contain a line end, like a row of a Markdown table.
    bool isOneLine = false;
    /// Each of its lines starts with ">".
    bool isPrefixed = false;
    /// An index into `SyntaxTree::nodes`, or -1 for the root.
    int parent = -1;

    bool isInline() const { return kind >= Kind::Span && kind < Kind::Paragraph; }
    bool isBlock() const { return kind >= Kind::Paragraph; }
    bool isContainer() const { return kind >= Kind::Page; }
};

/// Every character in the root's range is in exactly one node without children.
struct SyntaxTree {
    /// In the order in which they start, each before its children. The first is the root.
    std::vector<SyntaxNode> nodes;
    /// How far the parser looked ahead. An edit after this cannot change where the tree ends.
    int reach = 0;

    /// See `parseWithCaret`. Its leaf is text, and may be empty.
    struct Caret {
        int leaf = -1;
        int position = 0;
    } caret;

    int count() const { return static_cast<int>(nodes.size()); }
    const SyntaxNode& operator[](int index) const { return nodes[index]; }
    bool hasChildren(int index) const { return index + 1 < count() && nodes[index + 1].parent == index; }

    /// The index after the last descendant of a node.
    int endOf(int index) const {
        int end = index + 1;
        while (end < count() && nodes[end].parent >= index)
            ++end;
        return end;
    }

    std::vector<TextRange> rangesOf(SyntaxNode::Kind kind) const {
        std::vector<TextRange> ranges;
        for (const SyntaxNode& node : nodes) {
            if (node.kind == kind)
                ranges.push_back(node.range);
        }
        return ranges;
    }
};

} // namespace boardmark
