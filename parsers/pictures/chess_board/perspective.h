// Fits the perspective in which a grid is seen to some of its points.
#pragma once

#include <QPointF>

#include <array>
#include <optional>
#include <span>

namespace boardmark::pictures::chess_board {

struct Match {
    QPointF inSquares;
    QPointF inPixels;
    double weight = 1;
};

struct Perspective {
    QPointF origin;
    std::array<double, 8> terms{};

    /// From squares to pixels.
    QPointF map(QPointF inSquares) const;
    /// The mean side of a square there, in pixels.
    double pitchAt(QPointF inSquares) const;
};

/// By least squares. It stays nearly affine while the matches are few and close together.
std::optional<Perspective> fitPerspective(std::span<const Match> matches);

} // namespace boardmark::pictures::chess_board
