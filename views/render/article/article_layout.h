// Lays out and paints the blocks of an article one at a time, for the page view and for print.
#pragma once

#include "model/post/article.h"
#include "views/render/layout/layout.h"

#include <QTextLayout>

#include <memory>

class QPainter;

namespace boardmark {

struct ArticleStyle {
    /// The width of the text column.
    qreal width = 600;
    int fontSize = 15;
    /// Diagram pixels per layout unit.
    qreal ratio = 1;
    QColor text = 0x202020U;
    QColor link = 0x1a5fb4U;
    /// 0 for no limit.
    int tallestBoard = 0;
    bool notesAsStones = true;
    /// The diagram options that the user chooses.
    bool captions = true;
    std::optional<bool> coordinates;
    ChessImageOptions chess;
    /// In diagram pixels. 0 scales with the text.
    int cell = 0;
    int captionSize = 0;
    QString captionFamily;

    /// The colour of the text, at that opacity.
    QColor faded(qreal opacity) const;
};

struct BlockLayout {
    /// The space above it.
    qreal gap = 0;
    /// The text or diagram, relative to the left of the column and the bottom of the gap.
    QRectF content;
    qreal height = 0;
    /// Null for a diagram or rule.
    std::shared_ptr<QTextLayout> text;
};

LayoutOptions diagramLayout(const Diagram& diagram, const article::Block& block, const ArticleStyle& style);
/// For a diagram block, `diagram` is the size of its scene.
BlockLayout layOutBlock(const article::Block& block, const ArticleStyle& style, QSize diagram = {});

/// A vertical slice of a block, for page breaks.
struct BlockPart {
    qreal from = 0;
    qreal to = std::numeric_limits<qreal>::max();
};
/// Paints everything except a diagram, with the block's top at 0.
void paintBlock(QPainter& painter, const article::Block& block, const BlockLayout& layout, const ArticleStyle& style,
                bool folded = false, BlockPart part = {});

} // namespace boardmark
