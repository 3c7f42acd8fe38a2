// Parses `$$` markup, and records the range of each part.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/forum/block.h"

namespace boardmark::forum {

/// A part that is absent has an empty range at the place where it belongs.
struct HeaderSyntax {
    TextRange color;
    TextRange coordinates;
    TextRange size;
    TextRange firstNumber; ///< with its `m`
    TextRange caption;

    TextRange flags() const { return {color.begin, firstNumber.end}; }
};

struct RowSyntax {
    int line = 0; ///< in `Block::lines`
    /// Without the outer edges. An edge row keeps all its symbols here.
    std::vector<TextRange> cells;
    std::optional<TextRange> leftEdge;
    std::optional<TextRange> rightEdge;
    bool isEdge = false;
    /// From the first symbol to the last.
    TextRange extent;
};

/// `{AR from to}` or `{LN from to}`
struct LineSyntax {
    int line = 0;
    TextRange command;
    std::array<TextRange, 2> ends;
};

/// `[symbol|target]`
struct LinkSyntax {
    int line = 0;
    TextRange symbol;
    TextRange target;
};

/// A diagram with the range of each of its parts. `lines` and `links` run parallel to the diagram's.
struct Syntax {
    Block block;
    std::optional<HeaderSyntax> header;
    std::optional<RowSyntax> topEdge;
    std::optional<RowSyntax> bottomEdge;
    std::vector<RowSyntax> rows;
    std::vector<LineSyntax> lines;
    std::vector<LinkSyntax> links;

    /// Lines in braces or brackets that could not be parsed.
    std::vector<TextRange> unreadLines;
    go::Diagram diagram;
    std::vector<Problem> problems;
    Result<> editable;
};

Syntax readSyntax(QStringView source);

/// Whether a first line with this text after its `$$` could be taken for a row of the board.
bool resemblesRow(QStringView body);

/// The text between the end of a line and the `$$` of the next, in this block's style.
QString lineSeparator(QStringView source, const Block& block);

} // namespace boardmark::forum
