// A Go diagram as a plain value.
#pragma once

#include "model/board/grid.h"
#include "model/go/label.h"

#include <QFlags>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace boardmark::go {

enum class Stone : std::uint8_t { None, Black, White, Half, HalfBlack, HalfWhite };
enum class Mark : std::uint8_t {
    None,
    Circle,
    Square,
    Triangle,
    Cross,
    Diamond,
    Up,
    Down,
    Left,
    Right,
    BlackTerritory,
    WhiteTerritory
};

/// The background of a point. Only `Grid` can also hold a stone, mark, label or number.
enum class Ground : std::uint8_t {
    Grid,
    Star,
    Shaded,
    Blank,   ///< no grid; the neighbours' lines run up to it open-ended
    Edge,    ///< no grid; the neighbours' lines stop
    Missing, ///< the gap at the end of a short row
    Unknown, ///< a symbol we cannot read; `Point::label` holds its first character
};

using Edges = Qt::Edges;
constexpr std::array<Qt::Edge, 4> sides{Qt::TopEdge, Qt::RightEdge, Qt::BottomEdge, Qt::LeftEdge};
constexpr Edges allEdges = Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge | Qt::LeftEdge;
constexpr int defaultSize = 19;

/// The step from a point to its neighbour on that side.
constexpr Cell towards(Qt::Edge side) {
    return {(side == Qt::RightEdge) - (side == Qt::LeftEdge), (side == Qt::BottomEdge) - (side == Qt::TopEdge)};
}
Qt::Edge opposite(Qt::Edge side);
/// Black for white and white for black, in half stones too.
Stone opposite(Stone stone);

struct Point {
    Stone stone = Stone::None;
    Mark mark = Mark::None;
    Ground ground = Ground::Grid;
    /// Shading under a point that has content.
    bool dimmed = false;
    Label label;
    /// The number as it is displayed.
    std::optional<int> number;
    /// The sides on which the grid lines stop here, if different from `impliedClosedSides`.
    std::optional<Edges> closed;

    bool hasGrid() const { return ground != Ground::Blank && ground != Ground::Edge && ground != Ground::Missing; }
    bool hasContent() const { return stone != Stone::None || mark != Mark::None || label || number; }
    bool isShaded() const { return dimmed || ground == Ground::Shaded; }
    bool isTerritory() const { return mark == Mark::BlackTerritory || mark == Mark::WhiteTerritory; }
    bool isMove() const { return number && (stone == Stone::Black || stone == Stone::White); }
    QString labelText() const { return label.text(); }

    bool operator==(const Point&) const = default;
};

inline void shade(Point& point) {
    point.dimmed = point.hasContent();
    point.ground = point.dimmed ? Ground::Grid : Ground::Shaded;
}

struct Line {
    enum class Kind : std::uint8_t { Arrow, Plain };

    Kind kind = Kind::Arrow;
    Cell from;
    Cell to;
    /// Whether each end is written as a name ("C14") rather than as "X:Y".
    IgnoredInEquality<std::array<bool, 2>> named;

    bool operator==(const Line&) const = default;
};

/// A hyperlink on every point that equals `symbol`.
struct Link {
    Point symbol;
    QString target;

    bool operator==(const Link&) const = default;
};

/// The union of what all Go formats can hold.
struct Diagram {
    Grid<Point> points;
    Edges edges;
    QString caption;
    Stone firstColor = Stone::Black;
    int firstNumber = 1;
    bool coordinates = false;
    /// The size of the whole board. Used only along an axis that lacks an edge; see `boardSize`.
    int size = defaultSize;
    std::vector<Line> lines;
    std::vector<Link> links;
    /// Points to which the markup attaches data that a diagram cannot hold, such as the link round a tile. Cropping and
    /// rotating move them too, even off the board.
    IgnoredInEquality<std::vector<Cell>> anchors;

    int columns() const { return points.columns(); }
    int rows() const { return points.rows(); }

    bool operator==(const Diagram&) const = default;
};

/// The sides on which the grid lines stop at a point.
Edges closedSides(const Diagram& diagram, Cell cell);
/// The same, from the outer and inner edges alone, ignoring `Point::closed`.
Edges impliedClosedSides(const Diagram& diagram, Cell cell);

/// Reduces `closed` to what one picture of a point can show: of two opposite sides, the top or the left.
Edges expressibleSides(Edges closed);

const Link* linkAt(const Diagram& diagram, Cell cell);

/// Sets a point, keeping its grid lines and filling the gap of a short row up to it.
void setPoint(Diagram& diagram, Cell cell, Point point);
/// Puts a label on a point in place of its mark, or a number if the text is one. An empty text removes the label.
Diagram withLabel(Diagram diagram, Cell cell, QStringView text);

} // namespace boardmark::go
