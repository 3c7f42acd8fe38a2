#include "parsers/pictures/chess_board/board_image.h"

#include <algorithm>

namespace boardmark::pictures::chess_board {

BoardImage::BoardImage(const Raster& raster, const Corners& corners)
    : m_raster(raster), m_homography(corners, allSquares.size()) {
    for (const Cell cell : CellsOf(allSquares))
        append(m_squares, cell, {}, squareSide, squareExtent);
    std::vector<float> sorted = m_squares;
    const auto quantile = [&](double share) {
        const auto at = sorted.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sorted.size()));
        std::nth_element(sorted.begin(), at, sorted.end());
        return *at;
    };
    constexpr float minRange = 0.3F;
    const float high = quantile(0.997);
    m_gain = 2 / std::max(high - quantile(0.003), minRange);
    m_offset = 1 - high * m_gain;
    for (float& value : m_squares)
        value = value * m_gain + m_offset;
}

std::span<const float> BoardImage::square(size_t index) const {
    constexpr size_t area = static_cast<size_t>(squareSide) * squareSide;
    return std::span(m_squares).subspan(index * area, area);
}

void BoardImage::append(std::vector<float>& samples, Cell cell, QPointF shift, int side, double extent) const {
    std::vector<float> colors;
    appendSample(colors, m_raster, m_homography.frameAt(cell + shift + QPointF(0.5, 0.5)), side, extent);
    for (size_t at = 0; at < colors.size(); at += 3)
        samples.push_back((0.3F * colors[at] + 0.59F * colors[at + 1] + 0.11F * colors[at + 2]) * m_gain + m_offset);
}

} // namespace boardmark::pictures::chess_board
