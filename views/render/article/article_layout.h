// Lays out a group of blocks: a paragraph, a table, or a floating figure with the text beside it.
#pragma once

#include "views/render/article/text_block.h"

namespace boardmark {

/// A block in its place.
struct PlacedBlock {
    /// An index into the group.
    size_t index = 0;
    /// The origin of its lines and their extent, or the box of its diagram or picture.
    QRectF rect;
    /// Null for a diagram, a rule or a picture that can be shown.
    std::shared_ptr<QTextLayout> text;
    /// The width that its diagram was laid out for.
    qreal room = 0;
};

/// What is painted round the blocks.
struct Ornament {
    enum class Kind { Bar, Shade, CellBorder, ItemLabel };

    Kind kind = Kind::Bar;
    QRectF rect;
    QString label;
};

/// Positions are relative to the left of the column and the bottom of the gap.
struct GroupLayout {
    /// The space above it.
    qreal gap = 0;
    qreal height = 0;
    std::vector<PlacedBlock> blocks;
    std::vector<Ornament> ornaments;
    /// A table in it has so little room that words are broken, or diagrams shrunk.
    bool isSqueezed = false;
};

/// What the layout must know beyond the blocks themselves.
struct LayoutQueries {
    /// The width that a diagram or picture wants. 0 for a picture that cannot be shown.
    std::function<qreal(const article::Block&)> naturalWidth;
    /// Its size if it has that much room.
    std::function<QSizeF(const article::Block&, qreal room)> size;
    /// False for a block that is folded away.
    std::function<bool(const article::Block&)> isShown;
};

GroupLayout layOutGroup(std::span<const article::Block> group, const ArticleStyle& style, const LayoutQueries& queries);

} // namespace boardmark
