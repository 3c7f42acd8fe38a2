// A text as its readers see it: blocks of styled text, diagrams and pictures, independent of the markup.
#pragma once

#include "model/post/syntax_tree.h"

#include <span>

namespace boardmark::article {

struct TextStyle {
    enum class Script : quint8 { Normal, Raised, Lowered };

    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool struck = false;
    bool code = false;
    Script script = Script::Normal;
    /// As a percentage.
    int size = 100;
    /// The URL. An empty string for a link within the text's own site, whose address is unknown.
    std::optional<QString> link;
    /// On a page that plays: the position that the words name.
    std::optional<int> move;

    bool operator==(const TextStyle&) const = default;
};

struct Run {
    enum class Kind : quint8 {
        Words,    ///< a line feed breaks the line
        Stone,    ///< the code of a Go stone, such as "B1" or "WT"
        Footnote, ///< the number of one
        Picture,  ///< the name of a picture that is not shown
        Unknown,  ///< the name of a template or macro that only its site can show
        Caret,    ///< empty. It keeps the space or the block that a writer has just begun
        Figurine, ///< the letter of a chess piece, which is shown as the piece
    };

    QString text;
    TextStyle style;
    /// The source position of its first character.
    int position = 0;
    Kind kind = Kind::Words;
    /// Its length in the source, if it is one indivisible piece there, such as an entity. 0 if it is not in the source.
    std::optional<int> sourceLength;
    /// For a figurine: 'k', 'q', 'r', 'b' or 'n'.
    char piece = 0;

    /// Whether it is drawn in place of its text.
    bool isSymbol() const { return kind == Kind::Stone || kind == Kind::Figurine; }
    /// Whether only its source says what it is.
    bool isOpaque() const { return kind == Kind::Footnote || kind == Kind::Picture || kind == Kind::Unknown; }
    TextRange range() const { return {position, position + sourceLength.value_or(static_cast<int>(text.size()))}; }
};

/// A container of blocks, such as a quote or a list item.
struct Frame {
    enum class Kind : quint8 { Quote, Hidden, List, Item, Indent, Table, Row, Cell, Figure, Footnotes };

    Kind kind = Kind::Quote;
    /// Its approximate source position, which is unique and so identifies it.
    int position = 0;
    /// The number of an item, or how many columns a cell spans.
    int number = 0;
    int rows = 1;
    /// How a list and its items are counted: '1', 'a', 'A', 'i' or 'I', or 0 for bullets.
    char counter = 0;
    /// A cell that heads a row or column.
    bool isHeader = false;
    /// A table of data, unlike one that only puts diagrams side by side.
    bool isRuled = false;
    Float side = Float::None;
    bool hasEqualColumns = false;

    bool isList() const { return kind == Kind::List || kind == Kind::Footnotes; }
    /// "•", "3." or "c.", for an item.
    QString label() const;

    bool operator==(const Frame&) const = default;
};

struct Block {
    enum class Kind : quint8 {
        Paragraph, ///< may be empty in a cell or an item
        Heading,
        Code,
        Rule,
        Diagram,
        Label, ///< the author of a quotation, or the title of a hidden part
        Caption,
        Picture, ///< its text describes it
    };

    /// What a paragraph is in the article of a game record.
    enum class Role : quint8 { Text, Byline, MainLine, SideLine };

    Kind kind = Kind::Paragraph;
    /// Its source position, which increases from block to block.
    int position = 0;
    /// The level of a heading from 1, also for its byline, the index of a diagram, or the width of a picture in pixels
    /// if that is given.
    int number = 0;
    /// Where a diagram, picture or rule ends in the source.
    int end = 0;
    /// The path of a picture, relative to the document.
    QString address;
    /// The containers of the block, outermost first.
    std::vector<Frame> frames;
    /// How many of `frames` also contain the previous block.
    size_t sharedFrames = 0;
    /// It is laid out together with the previous block: they are in one table or figure, or it flows round one.
    bool joinsPrevious = false;
    /// It is an argument of an infobox.
    bool isArgument = false;
    /// It is the text of a game inside the diagram before it.
    bool isGame = false;
    Role role = Role::Text;
    /// In print, its first line is indented, and there is no space above it.
    bool startsIndented = false;
    std::vector<Run> runs;

    QString text() const;
    /// The text without footnote marks and the names of what is not shown.
    QString words() const;
    /// The runs, with adjacent words of the same style merged.
    std::vector<Run> mergedRuns() const;
    /// The source position of the character at an offset in `text()`.
    int positionAt(int offset) const;
    /// The source position of a caret at an offset. It stays with the word before it, and is never inside a stone.
    int caretAt(int offset) const;
    /// The offset at which a caret at a source position is shown.
    int offsetOf(int caret) const;
    /// Whether a caret can stand in its words. A label that a tag carries is not among the source's words.
    bool takesCaret() const;

    bool isFigure() const { return kind == Kind::Diagram || kind == Kind::Picture || kind == Kind::Rule; }
    bool isIn(Frame::Kind container) const;
    /// Whether it is the title of a spoiler, which folds and unfolds it.
    bool isSpoilerTitle() const { return kind == Kind::Label && frames.back().kind == Frame::Kind::Hidden; }
};

using Article = std::vector<Block>;

/// How many of `blocks`, from the first, are in the first one's frame of that depth.
size_t countInFrame(std::span<const Block> blocks, size_t depth);
/// How many of `blocks`, from the first, are laid out together.
size_t countInGroup(std::span<const Block> blocks);

/// A cell of a table, and its place in the grid.
struct TableCell {
    std::span<const Block> blocks;
    Frame frame;
    int column = 0;
    int row = 0;
};

/// The cells of the table that holds all of `blocks`, and is their frame of that depth.
std::vector<TableCell> cellsOf(std::span<const Block> blocks, size_t depth);

/// A part of a long text. The footnotes come last, in a section that starts after the text.
struct Section {
    TextRange range;
    Article blocks;
};

} // namespace boardmark::article
