// Draws stones, star points and marks.
#pragma once

#include "model/diagram.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

namespace boardmark {

// The geometric drawings, each in a square of `stampUnits`.

std::vector<PaintedPath> stonePaths(go::Stone stone, const Theme& theme);
std::vector<PaintedPath> goMarkPaths(go::Mark mark, const QColor& ink);
/// Lies over a dimmed stone.
std::vector<PaintedPath> veilPaths(const Theme& theme);
std::vector<PaintedPath> starPaths(const Theme& theme);
/// Diagonal lines that join those of the neighbouring cells.
std::vector<PaintedPath> hatchPaths();
std::vector<PaintedPath> chessMarkPaths(const chess::MarkType& mark);
std::vector<PaintedPath> boxPaths();
/// Stands in for a symbol we do not know.
std::vector<PaintedPath> placeholderPaths();

/// An arrow as one filled outline, with its tip at `to`.
QPainterPath arrowPath(QPointF from, QPointF to, qreal shaftWidth, qreal headLength);
QPen roundPen(const QColor& color, qreal width);

} // namespace boardmark
