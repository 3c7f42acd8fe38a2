#include "model/go/numbering.h"

namespace boardmark::go {

void takeFirstMoveFromStones(Diagram& diagram) {
    const Point* lowest = nullptr;
    for (const Point& point : diagram.points) {
        if (point.isMove() && (!lowest || point.number < lowest->number))
            lowest = &point;
    }
    diagram.firstNumber = lowest ? lowest->number.value_or(1) : 1;
    diagram.firstColor = lowest ? lowest->stone : Stone::Black;
}

} // namespace boardmark::go
