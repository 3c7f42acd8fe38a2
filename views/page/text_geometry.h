// Maps between the laid out words of a block and their positions in the source.
#pragma once

#include "model/post/article.h"

#include <QRectF>

class QTextLayout;

namespace boardmark {

/// The nearest place between characters, as an offset. Points and rectangles are in the coordinates of the layout.
int offsetAt(QPointF point, const QTextLayout& layout);
/// -1 if the point is on no character.
int characterAt(QPointF point, const article::Block& block, const QTextLayout& layout);
/// One for each line that a range of the source is shown in.
std::vector<QRectF> rectsOf(TextRange range, const article::Block& block, const QTextLayout& layout);

} // namespace boardmark
