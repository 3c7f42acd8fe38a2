#pragma once

#include "model/diagram.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

namespace boardmark {

// The geometric drawings, each in a square of `stampUnits`.

std::vector<Figure> stoneFigures(go::Stone stone, const Theme& theme);
std::vector<Figure> goMarkFigures(go::Mark mark, const QColor& ink);
std::vector<Figure> starFigures(const Theme& theme);
/// Diagonal lines that join those of the neighbouring cells.
std::vector<Figure> hatchFigures();
std::vector<Figure> chessMarkFigures(const chess::MarkType& mark);
std::vector<Figure> boxFigures();
/// Stands in for a symbol we do not know.
std::vector<Figure> placeholderFigures();

/// An arrow as one filled outline, with its tip at `to`.
QPainterPath arrowPath(QPointF from, QPointF to, qreal shaftWidth, qreal headLength);
QPen roundPen(const QColor& color, qreal width);

} // namespace boardmark
