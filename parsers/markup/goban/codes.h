// The codes of the Goban template, each of which names a picture of one point.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::goban {

struct Code {
    /// Without `closed`.
    go::Point point;
    /// The sides on which its picture has the grid stop.
    go::Edges sides;
};

/// An unknown code is a point of `Ground::Unknown`.
Code readCode(QStringView text);

/// Whether a point has pictures for the edges and corners. Stones hide those.
bool takesSides(const go::Point& point);
/// As many of the sides as one code can have: not both of a pair.
go::Edges spellable(go::Edges sides);
bool hasStone(int number, go::Stone color);

/// Of a fitted point. With `twoDigits`, a move is written "01" rather than "b1" where it can be.
QString writeCode(const Code& code, bool twoDigits);

/// "u" for the top edge: the name of its argument, and its value.
QString letterOf(Qt::Edge side);

} // namespace boardmark::goban
