// Breaks the text of one block into lines, and paints them.
#pragma once

#include "model/post/article.h"
#include "views/render/article/article_style.h"

#include <QTextLayout>

namespace boardmark {

/// Gives the left end and the width of the line that starts at a height.
using LineRoom = std::function<std::pair<qreal, qreal>(qreal top)>;

/// The lines are placed from a height of 0 down. The bounding rectangle is not valid, so the height is returned too.
std::pair<std::shared_ptr<QTextLayout>, qreal> layOutText(const article::Block& block, const ArticleStyle& style,
                                                          const LineRoom& roomAt);

/// How wide something must be to break no word, and how wide to break no line.
struct WidthRange {
    qreal least = 0;
    qreal natural = 0;
};
WidthRange widthsOfText(const article::Block& block, const ArticleStyle& style);

/// A stone or figurine in a square. It is drawn large, since a scene's text has a whole number of pixels.
Scene symbolOf(const article::Run& run, Artwork& artwork, const QColor& ink);
/// The side of that square, in ems.
qreal symbolEmsOf(const article::Run& run);

/// With its stones and figurines, and the backgrounds of its code and names.
void paintLine(QPainter& painter, const article::Block& block, const QTextLine& line, QPointF origin,
               const ArticleStyle& style, Artwork& artwork);

} // namespace boardmark
