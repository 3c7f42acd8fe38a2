// A picture as shapes, stamps and labels, from which every kind of image is made.
#pragma once

#include "model/board/grid.h"
#include "model/text/styled_text.h"

#include <QBrush>
#include <QPainterPath>
#include <QPen>

#include <QVarLengthArray>
#include <memory>
#include <variant>

namespace boardmark {

struct PaintedPath {
    QPainterPath path;
    QBrush fill;
    QPen stroke{Qt::NoPen};
};

/// A reusable drawing, such as a stone or piece. It fills a square of `stampUnits`.
struct Stamp {
    QByteArray name;
    std::vector<PaintedPath> paths;
};

constexpr qreal stampUnits = 100;
using StampPointer = std::shared_ptr<const Stamp>;

/// A stamp scaled to one cell.
struct Placement {
    StampPointer stamp;
    QPointF topLeft;
};

/// Rectangles on whole pixels: backgrounds, squares and grid lines.
struct Boxes {
    std::vector<QRect> rects;
    QColor color;
};

/// One line of text, centred on `baseline`.
struct Label {
    QPointF baseline;
    int pixelSize = 0;
    QColor color;
    QVarLengthArray<TextRun, 1> runs;
    /// Empty for the diagram's own font.
    QString family;
};

using Shape = std::variant<Boxes, PaintedPath, Placement, Label>;

/// A laid-out diagram in pixels. The screen and every export draw this same list.
struct Scene {
    QSize size;
    int cell = 0;
    std::vector<Shape> shapes;
    /// Where each cell is. Null for a cell that is no part of the board.
    Grid<QRectF> cells;
    /// The board with its coordinates, without captions.
    QRect board;

    std::optional<Cell> cellAt(QPointF position) const {
        for (const Cell candidate : CellsOf(cells)) {
            if (cells[candidate].contains(position))
                return candidate;
        }
        return std::nullopt;
    }
};

} // namespace boardmark
