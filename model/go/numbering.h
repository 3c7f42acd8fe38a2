// Which numbered moves one diagram of a markup can hold.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::go {

struct Numbering {
    /// It holds this many moves, of alternating colours. 0 for any moves.
    int limit = 0;
    /// It has a caption, in which a move on a taken point is noted.
    bool notes = true;
    /// It says which move comes first, even while it has none.
    bool statesFirstMove = true;
    /// Null if it has a stone for every number. It must have one for 1.
    bool (*hasStone)(int number, Stone color) = nullptr;

    bool shows(int number, Stone color) const { return !hasStone || hasStone(number, color); }
    /// The number with which a diagram starts, in place of one that cannot be shown.
    int opening(int number, Stone color) const { return shows(number, color) ? number : 1; }
    /// Whether a move can join a diagram's picture, as far as anything but `limit` goes.
    bool admits(int number, Stone color, bool pointIsTaken) const {
        return shows(number, color) && (notes || !pointIsTaken);
    }
    /// Whether a book's figure of many moves, with its notes, can be one diagram.
    bool holdsFigures() const { return limit == 0 && notes; }
    bool holdsAnyFigure() const { return holdsFigures() && !hasStone; }
};

/// The first number and colour are those of its lowest numbered stone, for a markup that does not state them.
void takeFirstMoveFromStones(Diagram& diagram);

} // namespace boardmark::go
