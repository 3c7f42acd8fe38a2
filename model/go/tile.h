// One small picture of a Go point, from which web pages build their boards.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::go {

struct Tile {
    enum class Part { Whole, Left, Right };

    /// Without ".gif".
    QString name;
    /// For half a tile, `number` is the one digit that it shows.
    Point point;
    Edges closed;
    Part part = Part::Whole;
};

} // namespace boardmark::go
