// The codes of the Goban template, each of which names a picture of one point.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::goban {

struct Code {
    /// Its `closed` is never set.
    go::Point point;
    /// The sides on which the grid lines stop in its picture.
    go::Edges sides;
};

/// An unknown code is a point of `Ground::Unknown`.
Code readCode(QStringView text);

/// Whether a point has separate pictures for edges and corners. Stones cover the grid, and so have none.
bool hasEdgeVariants(const go::Point& point);
bool hasStone(int number, go::Stone color);

/// The point must be fitted. With `twoDigits`, a move is written "01" rather than "b1" where possible.
QString writeCode(const Code& code, bool twoDigits);

/// "u" for the top edge, and so on. It is both the name and the value of the edge's argument.
QString letterOf(Qt::Edge side);

} // namespace boardmark::goban
