// Finds the areas of a picture that are checked eight by eight.
#pragma once

#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::chess_board {

struct Candidate {
    Corners corners;
    /// The share of the 49 inner corners that are clearly junctions.
    double junctionShare = 0;
};

/// None of them overlap.
std::vector<Candidate> findCandidates(const Pyramid& pyramid);

} // namespace boardmark::pictures::chess_board
