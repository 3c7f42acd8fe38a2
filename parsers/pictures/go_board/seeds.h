// Finds starting points for the board search: places whose gradients are periodic both across and down.
#pragma once

#include "parsers/pictures/common/pyramid.h"

#include <vector>

namespace boardmark::pictures::go_board {

struct Seed {
    QPointF position;
    QSizeF cell;
    /// Higher where the place and its surroundings are more periodic.
    double score = 0;
    /// The position may be the gap between four stones rather than a point.
    bool mayBeGap = false;
};

/// The highest score first.
std::vector<Seed> findSeeds(const Pyramid& pyramid);

} // namespace boardmark::pictures::go_board
