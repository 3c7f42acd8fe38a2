// Finds and reads the 8 by 8 chess diagrams in a picture.
#pragma once

#include "parsers/pictures/common/detection.h"
#include "parsers/pictures/common/network.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::chess_board {

class ChessReader {
public:
    ChessReader();

    /// Every chess diagram, in any order.
    std::vector<Detection> find(const Pyramid& pyramid) const;
    /// Reads the board with these outer corners. Nothing unless they are convex.
    std::optional<Detection> read(const Raster& raster, const Corners& corners) const;

private:
    Network m_pieces;
    Network m_ranks;
};

} // namespace boardmark::pictures::chess_board
