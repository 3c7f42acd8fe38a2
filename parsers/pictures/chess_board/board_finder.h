// Finds the areas of a picture that are checked eight by eight.
#pragma once

#include "parsers/pictures/common/raster.h"

namespace boardmark::pictures::chess_board {

struct Candidate {
    Corners corners;
    /// The share of the 49 inner corners that are clearly junctions.
    double junctionShare = 0;
};

/// None of them overlap.
std::vector<Candidate> findCandidates(const Raster& raster);

} // namespace boardmark::pictures::chess_board
