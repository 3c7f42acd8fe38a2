// Cuts a board into the grey samples that the networks were trained on.
#pragma once

#include "parsers/pictures/common/homography.h"
#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures::chess_board {

constexpr QRect allSquares(0, 0, 8, 8);

/// Its tones are stretched so that those of the board run from -1 to 1. It must not outlive the pixels.
class BoardImage {
public:
    static constexpr int squareSide = 32;

    BoardImage(const Raster& raster, const Corners& corners);

    /// Of the 64 squares in the picture's order, each with a little of its neighbours.
    const std::vector<float>& squares() const { return m_squares; }
    std::span<const float> square(size_t index) const;
    /// Appends the sample of a square that is moved by `shift` squares, and covers `reach` of them.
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
