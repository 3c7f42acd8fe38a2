// Finds the places where a picture repeats itself across and down, as a board does.
#pragma once

#include "parsers/pictures/go_board/pyramid.h"

#include <vector>

namespace boardmark::pictures::go_board {

struct Seed {
    /// Along each axis it lies either on a line or between two stones.
    QPointF place;
    QSizeF cell;
    /// Grows with the regularity of the place and its surroundings.
    double promise = 0;
};

/// The most promising first.
std::vector<Seed> findSeeds(const Pyramid& picture);

} // namespace boardmark::pictures::go_board
