// The chess overloads for model/games/shaping.h, the start position, and moving to another board.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark::chess {

/// `nullopt` unless the board is square.
std::optional<Diagram> rotatedClockwise(const Diagram& diagram);
Diagram mirrored(const Diagram& diagram, Qt::Orientation along);
Diagram withColorsSwapped(Diagram diagram);

QRect contentArea(const Diagram& diagram);
/// The whole board, of which only `area` is shown.
Diagram withView(Diagram diagram, QRect area);
/// Makes a smaller board, whose squares get new names.
Result<Diagram> cropped(const Diagram& diagram, QRect area);
QStringList cropLosses(const Diagram& diagram, QRect area);

Diagram withOptionsOf(Diagram diagram, const Diagram& neighbour);

/// A chess thumbnail shows the whole board.
inline Diagram thumbnailOf(const Diagram& diagram) {
    return diagram;
}

inline bool hasCoordinates(const Diagram& diagram) {
    return diagram.labels != Qt::Edges();
}

inline Diagram withCoordinates(Diagram diagram, bool shown) {
    if (shown != hasCoordinates(diagram))
        diagram.labels = shown ? Diagram().labels : Qt::Edges();
    return diagram;
}

/// The start position of the diagram's board, or `nullopt` if that board has none.
std::optional<Diagram> withStartPosition(Diagram diagram);

/// Moves the position to another board, aligned at the lower left. `nullopt` if pieces would not fit.
std::optional<Diagram> withBoard(const Diagram& diagram, Board board);

} // namespace boardmark::chess
