// Finds the places where a picture repeats itself across and down, as a board does.
#pragma once

#include "parsers/pictures/common/pyramid.h"

#include <vector>

namespace boardmark::pictures::go_board {

struct Seed {
    QPointF position;
    QSizeF cell;
    /// Grows with the regularity of the place and its surroundings.
    double score = 0;
    /// The place may be a gap between four stones rather than a point.
    bool mayBeGap = false;
};

/// The most promising first.
std::vector<Seed> findSeeds(const Pyramid& pyramid);

} // namespace boardmark::pictures::go_board
