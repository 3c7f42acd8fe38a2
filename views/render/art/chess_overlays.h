#pragma once

// Draws chess arrows and highlights. In monochrome themes, patterns replace the colours.

#include "model/chess/diagram.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

namespace boardmark {

/// `square` is in pixels.
std::vector<PaintedPath> highlightPaths(const chess::Overlay& overlay, const QRectF& square, const Theme& theme);

/// Between the centres of two squares of side `cell`. A knight's move is bent.
std::vector<PaintedPath> overlayArrowPaths(chess::Hue hue, QPointF from, QPointF to, qreal cell, const Theme& theme);

} // namespace boardmark
