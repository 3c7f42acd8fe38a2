// Finds the 8 by 8 checkerboards in a picture.
#pragma once

#include "parsers/pictures/common/pyramid.h"

namespace boardmark::pictures::chess_board {

struct Candidate {
    Corners corners;
    /// The fraction of the 49 inner corners that are clear X-junctions.
    double junctionShare = 0;
};

/// None of them overlap.
std::vector<Candidate> findCandidates(const Pyramid& pyramid);

} // namespace boardmark::pictures::chess_board
