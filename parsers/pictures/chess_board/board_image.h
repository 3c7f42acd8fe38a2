// Cuts a board into the grayscale samples that the networks take.
#pragma once

#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures::chess_board {

constexpr QRect allSquares(0, 0, 8, 8);

/// Contrast is stretched so that the board's values run from -1 to 1. It must not outlive the pixels.
class BoardImage {
public:
    static constexpr int squareSide = 32;

    BoardImage(const Raster& raster, const Corners& corners);

    /// The samples of the 64 squares in the picture's order, each with a margin from its neighbours.
    const std::vector<float>& squares() const { return m_squares; }
    std::span<const float> square(size_t index) const;
    /// Appends a sample that is `extent` squares wide, centred `shift` squares from the centre of `cell`.
    void append(std::vector<float>& samples, Cell cell, QPointF shift, int side, double extent) const;

    static constexpr double squareExtent = 8.0 / 7;

private:
    Raster m_raster;
    Homography m_homography;
    float m_gain = 1;
    float m_offset = 0;
    std::vector<float> m_squares;
};

} // namespace boardmark::pictures::chess_board
