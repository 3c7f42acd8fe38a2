// A stretch of prose as a flat list of pieces, each of which knows the markup that is round it. Editing the list is
// editing the page, and writing it out closes and opens that markup wherever it has to.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::writing {

using Kind = SyntaxNode::Kind;

/// The markup round some pieces: a style, a paragraph, a list or the like.
struct Wrapper {
    Kind kind = Kind::Span;
    /// With the white space that goes with them.
    QString opener;
    QString closer;
    /// What it adds to the start of each further line of its content.
    QString linePrefix;
    /// What the further lines of `opener` and `closer` start with as they are.
    QString writtenPrefix;
    /// As in `SyntaxNode`.
    QString value;
    int number = 0;
    bool isOneLine = false;
    /// Later diagrams depend on the moves in it. It counts as a template, and takes no style.
    bool holdsMoves = false;
    /// The content of a link that is also its address or the name of its page.
    QString target;
    /// Where it was read.
    TextRange origin;

    bool isContainer() const { return kind >= Kind::Page; }
    bool isBlock() const { return kind >= Kind::Paragraph || kind == Kind::Picture; }
    bool isStyle() const { return kind >= Kind::Bold && kind <= Kind::Strike; }
    /// A template of several lines, such as an infobox.
    bool isBox() const { return kind == Kind::Template && !isOneLine; }
    /// A copy, with the next number if it is an item that starts with one.
    Wrapper nextItem() const;
};

/// Indexes into `Draft::wrappers`, outermost first.
using Path = std::vector<int>;

/// How many wrappers two paths start with in common.
size_t sharedDepth(const Path& a, const Path& b);
Path truncated(Path path, size_t depth);

struct Piece {
    enum class Role : quint8 {
        // What readers see
        Words,
        Space,
        LineBreak,
        Symbol, ///< indivisible: an entity, a stone, a footnote or what is not understood
        Figure, ///< a picture or a rule
        Diagram,
        Caret, ///< counts as content, so that its block stays while it is empty

        Gap,       ///< the white space between blocks
        Escape,    ///< keeps its neighbour from being markup
        Markup,    ///< anything else that shows nothing
        Comment,   ///< the same, but never deleted
        CellStart, ///< empty, so that a cell stays without words
    };

    Role role = Role::Words;
    QString source;
    Path path;
    /// What a symbol shows.
    QString shown;
    /// What the further lines of `source` start with as they are.
    QString writtenPrefix;
    /// Where it was read, unless it is new.
    std::optional<TextRange> origin;
    bool isSelected = false;
    bool isTyped = false;

    bool isContent() const { return role <= Role::Caret; }
    bool isBlank() const { return role == Role::Space || role == Role::LineBreak; }
    bool standsAlone() const { return role == Role::Figure || role == Role::Diagram; }
};

/// A range of indexes into `Draft::pieces`.
using Pieces = TextRange;

/// It has either one caret or some selected pieces. Unchanged, it is written out as it was read.
struct Draft {
    static constexpr int none = -1;

    const Dialect* dialect = nullptr;
    std::vector<Wrapper> wrappers;
    std::vector<Piece> pieces;
    /// The caret is between blocks, where no paragraph has begun.
    bool isCaretInGap = false;
    /// How many of its words the site makes into links to its pages unasked.
    int pageNames = 0;
    /// How many diagrams are no pieces, since they are the address of a link or are in a footnote.
    int linkedDiagrams = 0;

    int count() const { return static_cast<int>(pieces.size()); }
    Piece& operator[](int index) { return pieces[index]; }
    const Piece& operator[](int index) const { return pieces[index]; }
    std::span<Piece> in(Pieces range) { return std::span(pieces).subspan(range.begin, range.length()); }
    std::span<const Piece> in(Pieces range) const { return std::span(pieces).subspan(range.begin, range.length()); }

    int add(Wrapper wrapper);
    void insert(int index, Piece piece) { pieces.insert(pieces.begin() + index, std::move(piece)); }
    void remove(Pieces range) { pieces.erase(pieces.begin() + range.begin, pieces.begin() + range.end); }
    /// Cuts words or spaces in two.
    void split(int index, int offset);
    /// Makes another draft's wrappers known here, and returns its pieces as new ones.
    std::vector<Piece> adopt(const Draft& other);

    /// These return `none` if there is no such piece.
    int caret() const;
    int contentBefore(int index) const;
    int contentAfter(int index) const;
    /// The same within one block.
    int neighbour(int index, int direction) const;
    /// From the first selected piece to the last, or else the caret.
    Pieces selection() const;
    /// Whether the caret is where a reader would see no place, such as in an empty paragraph or after a last space.
    bool isCaretInBlank() const;

    /// The length of a path without its inline wrappers, and without its block of text as well.
    size_t blockDepth(const Path& path) const;
    size_t containerDepth(const Path& path) const;
    /// The depth of the innermost wrapper of that kind.
    std::optional<size_t> depthOf(Kind kind, const Path& path) const;
    bool isIn(Kind kind, int index) const { return depthOf(kind, pieces[index].path).has_value(); }
    Kind blockKindOf(int index) const;
    QString prefixOf(const Path& path) const;

    /// The pieces that a reader sees as one block with this one.
    Pieces blockOf(int index) const;
    /// The adjacent pieces that are in the wrapper that this one has at `depth`.
    Pieces extentOf(int index, size_t depth) const;
    bool hasContent(Pieces range) const;

    /// Puts the right white space between two blocks, where `index` starts the second or is in the gap before it.
    void separate(int index, std::optional<int> lineEnds = {});
    /// Gives the pieces from `index` on their own copies of the wrappers that it has from `depth` on.
    void detach(int index, size_t depth);
};

} // namespace boardmark::writing
