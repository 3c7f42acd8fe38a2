// Draws chess pieces, marks, arrows and highlights. In monochrome themes, patterns replace the colours.
#pragma once

#include "model/chess/code.h"
#include "model/chess/diagram.h"
#include "views/render/art/artwork.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

namespace boardmark {

/// A known piece or mark. For a digit, only its background.
StampPointer codeStamp(Artwork& artwork, chess::Code code);
StampPointer boxStamp(Artwork& artwork);

/// `square` is in pixels.
std::vector<PaintedPath> highlightPaths(const chess::Overlay& overlay, const QRectF& square, const Theme& theme);

/// Between the centres of two squares of side `cell`. A knight's move is bent.
std::vector<PaintedPath> overlayArrowPaths(chess::Hue hue, QPointF from, QPointF to, qreal cell, const Theme& theme);

} // namespace boardmark
