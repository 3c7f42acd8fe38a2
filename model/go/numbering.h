// A markup's limits on the numbered moves in one diagram.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::go {

struct Numbering {
    /// The most moves in a diagram, which must then alternate in colour. 0 for no limit.
    int limit = 0;
    /// Whether a move on an occupied point can be noted in the caption.
    bool notes = true;
    /// Whether the markup stores the first move's number and colour, even in a diagram without moves.
    bool statesFirstMove = true;
    /// Whether the markup has a stone with that number and colour. Null means all. Must be true for number 1.
    bool (*hasStone)(int number, Stone color) = nullptr;

    bool shows(int number, Stone color) const { return !hasStone || hasStone(number, color); }
    /// The first number of a new diagram: `number` if the markup can show it, or else 1.
    int firstNumberFor(int number, Stone color) const { return shows(number, color) ? number : 1; }
    /// Whether a move can be added to a diagram, disregarding `limit`.
    bool admits(int number, Stone color, bool pointIsTaken) const {
        return shows(number, color) && (notes || !pointIsTaken);
    }
    /// Whether one diagram can hold a book-style figure: any number of moves, with notes.
    bool holdsFigures() const { return limit == 0 && notes; }
    bool holdsAnyFigure() const { return holdsFigures() && !hasStone; }
};

/// Sets the first number and colour from the lowest numbered stone, for a markup that does not store them.
void takeFirstMoveFromStones(Diagram& diagram);

} // namespace boardmark::go
