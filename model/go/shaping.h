// The Go overloads for model/games/shaping.h, and resizing the board.
#pragma once

#include "model/go/diagram.h"

#include <QSize>
#include <QStringList>

namespace boardmark::go {

/// Crops or extends the diagram to `area`, which is in the diagram's coordinates and is clipped to the board. Lines
/// that would lose an end are dropped.
Diagram reframed(const Diagram& diagram, QRect area);

/// The area around everything on the board, with a margin, out to any edge that is near.
QRect contentArea(const Diagram& diagram);

inline Diagram cropped(const Diagram& diagram, QRect area) {
    return reframed(diagram, area);
}

QStringList cropLosses(const Diagram& diagram, QRect area);

/// The same position on a board of another size, or `nullopt` if stones or marks would not fit.
std::optional<Diagram> withBoardSize(const Diagram& diagram, int size);

Diagram rotatedClockwise(const Diagram& diagram);
Diagram mirrored(const Diagram& diagram, Qt::Orientation along);
Diagram withColorsSwapped(Diagram diagram);

/// A Go diagram's options describe its own position, so none are copied.
inline Diagram withOptionsOf(const Diagram& diagram, const Diagram& /*neighbour*/) {
    return diagram;
}

inline Diagram thumbnailOf(const Diagram& diagram) {
    return diagram.points.empty() ? diagram : reframed(diagram, contentArea(diagram));
}

inline bool hasCoordinates(const Diagram& diagram) {
    return diagram.coordinates;
}

inline Diagram withCoordinates(Diagram diagram, bool shown) {
    diagram.coordinates = shown;
    return diagram;
}

inline Diagram normalizeEdit(const Diagram& /*before*/, const Diagram& after) {
    return after;
}

} // namespace boardmark::go
