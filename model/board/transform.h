// Maps cells through a mirror, rotation, crop or colour swap, so that references to them can be updated.
#pragma once

#include "model/board/grid.h"

namespace boardmark {

struct Transform {
    /// The size of the board.
    QSize before;
    QSize after = before;
    /// Applied in this order.
    Cell origin;
    bool transposes = false;
    bool flipsX = false;
    bool flipsY = false;
    bool swapsColors = false;

    /// Clockwise, by one to three right angles.
    static Transform turn(QSize size, int quarters) {
        const bool odd = quarters % 2 == 1;
        return {size, odd ? size.transposed() : size, {}, odd, quarters <= 2, quarters >= 2};
    }
    static Transform mirror(QSize size, Qt::Orientation along) {
        return {.before = size, .flipsX = along == Qt::Horizontal, .flipsY = along == Qt::Vertical};
    }
    static Transform crop(QSize size, QRect area) { return {size, area.size(), area.topLeft()}; }
    static Transform colorSwap(QSize size) { return {.before = size, .swapsColors = true}; }

    /// After a crop it may lie off the board.
    Cell map(Cell cell) const {
        cell = transposes ? (cell - origin).transposed() : cell - origin;
        return {flipsX ? after.width() - 1 - cell.x() : cell.x(), flipsY ? after.height() - 1 - cell.y() : cell.y()};
    }
    bool movesCells() const { return transposes || flipsX || flipsY || before != after; }
};

} // namespace boardmark
