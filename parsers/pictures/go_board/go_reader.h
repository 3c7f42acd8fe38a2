// Finds and reads the Go diagrams in a picture.
#pragma once

#include "parsers/pictures/common/detection.h"
#include "parsers/pictures/common/network.h"
#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::go_board {

class GoReader {
public:
    GoReader();

    /// Every Go diagram, in any order.
    std::vector<Detection> find(const Pyramid& pyramid) const;
    /// The diagram whose outermost lines lie roughly half a cell inside the corners, however many lines it has.
    std::optional<Detection> read(const Raster& raster, const Corners& corners) const;

private:
    Network m_points;
    Network m_symbols;
};

} // namespace boardmark::pictures::go_board
