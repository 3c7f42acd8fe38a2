// Places a Go diagram on its whole board, and names its points.
#pragma once

#include "model/go/diagram.h"

#include <QSize>

namespace boardmark::go {

/// The size of the whole board, of which the diagram may show only a part.
QSize boardSize(const Diagram& diagram);

/// Whether a corner fixes the diagram's place on the board, so that its points have names.
bool isAnchored(const Diagram& diagram);

/// Where the diagram's upper left point lies on the board. Along an axis without an edge it is inferred from the star
/// points, or else the diagram is assumed to be centred.
Cell originOf(const Diagram& diagram);

/// A to Z without I, then AA, AB...
QString columnLetters(int boardColumn);
QString columnName(const Diagram& diagram, int x);
int rowNumber(const Diagram& diagram, int y);
QString rowName(const Diagram& diagram, int y);

/// "Q16", or an empty string unless `isAnchored`.
QString pointName(const Diagram& diagram, Cell cell);
std::optional<Cell> pointNamed(const Diagram& diagram, QStringView name);

/// The point's name, or "X:Y" unless `isAnchored`.
QString placeName(const Diagram& diagram, Cell cell);
/// Parses either form of `placeName`. `nullopt` if the point is not in the diagram.
std::optional<Cell> placeNamed(const Diagram& diagram, QStringView place);

bool isStarPoint(QSize board, Cell onBoard);
bool usesStars(const Diagram& diagram);

/// An erased point: a star point if `stars` is set and the board has one there, or else plain grid.
Point emptyPoint(const Diagram& diagram, Cell cell, bool stars);

/// An empty board with all four edges and its star points.
Diagram emptyBoard(QSize size);

} // namespace boardmark::go
