// The shapes that the drawings of both games are made of. Most lie in the middle of a square of `stampUnits`.
#pragma once

#include "views/render/art/scene.h"

namespace boardmark {

constexpr QPointF stampCentre(stampUnits / 2, stampUnits / 2);

QPainterPath circlePath(qreal radius, QPointF at = stampCentre);
QPainterPath polygonPath(const QPolygonF& corners);
// `reach` is the distance from the centre.
QPainterPath squarePath(qreal reach);
QPainterPath crossPath(qreal reach);
QPainterPath centredArrow(QPointF direction, qreal reach, bool bothWays);
/// An arrow as one filled outline, with its tip at `to`.
QPainterPath arrowPath(QPointF from, QPointF to, qreal shaftWidth, qreal headLength);
QPen roundPen(const QColor& color, qreal width);

/// Diagonal lines that join those of the neighbouring cells.
std::vector<PaintedPath> hatchPaths();
/// Drawn in place of an unknown symbol.
std::vector<PaintedPath> placeholderPaths();

} // namespace boardmark
