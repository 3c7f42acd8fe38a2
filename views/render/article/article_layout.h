// Sets the blocks of an article one at a time, for the page view and for paper alike.
#pragma once

#include "model/post/article.h"
#include "views/render/layout/layout.h"

#include <QTextLayout>

#include <memory>

class QPainter;

namespace boardmark {

struct ArticleLook {
    /// Of the column of text.
    qreal width = 600;
    int fontSize = 15;
    /// A diagram's pixels for each unit of the page.
    qreal ratio = 1;
    QColor text = 0x202020U;
    QColor link = 0x1a5fb4U;
    /// 0 for no limit.
    int tallestBoard = 0;
    bool notesAsStones = true;
    /// The part of a diagram's options that is the user's choice.
    bool captions = true;
    std::optional<bool> coordinates;
    ChessPicture chess;
    /// In a diagram's pixels. 0 is in proportion to the text.
    int cell = 0;
    int captionSize = 0;
    QString captionFamily;

    /// The colour of the text, at that opacity.
    QColor faded(qreal opacity) const;
};

struct SetBlock {
    /// The space above it.
    qreal gap = 0;
    /// Its words or diagram, measured from the left of the column and the end of that space.
    QRectF content;
    qreal height = 0;
    /// Null for a diagram or rule.
    std::shared_ptr<QTextLayout> text;
};

LayoutOptions diagramLayout(const Diagram& diagram, const article::Block& block, const ArticleLook& look);
/// `diagram` is the size of its scene, if the block is one.
SetBlock setBlock(const article::Block& block, const ArticleLook& look, QSize diagram = {});

/// A band of a block's height. It holds the lines that start in it.
struct BlockPart {
    qreal from = 0;
    qreal to = std::numeric_limits<qreal>::max();
};
/// All but a diagram, with the block's own top at 0.
void paintBlock(QPainter& painter, const article::Block& block, const SetBlock& set, const ArticleLook& look,
                bool folded = false, BlockPart part = {});

} // namespace boardmark
