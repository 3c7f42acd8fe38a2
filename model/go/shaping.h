// Crops, grows, turns and mirrors a Go diagram.
#pragma once

#include "model/go/diagram.h"

#include <QSize>
#include <QStringList>

namespace boardmark::go {

/// The part of the board in `area`, which is measured in the diagram's cells. It crops where the area is smaller and
/// grows, as far as the board reaches, where it is larger. Lines that would lose an end are dropped.
Diagram reframed(const Diagram& diagram, QRect area);

/// The area around everything on the board, with a margin, out to any edge that is near.
QRect contentArea(const Diagram& diagram);

inline Diagram cropped(const Diagram& diagram, QRect area) {
    return reframed(diagram, area);
}

QStringList cropLosses(const Diagram& diagram, QRect area);

/// The same position on a board of another size, or nothing if stones or marks would fall off.
std::optional<Diagram> withBoardSize(const Diagram& diagram, int size);

Diagram rotatedClockwise(const Diagram& diagram);
Diagram mirrored(const Diagram& diagram, Qt::Orientation along);
Diagram withColorsSwapped(Diagram diagram);

/// A Go diagram's options say something about its position, so none are taken over.
inline Diagram styledLike(const Diagram& diagram, const Diagram& /*neighbour*/) {
    return diagram;
}

inline Diagram closeUpOf(const Diagram& diagram) {
    return diagram.points.empty() ? diagram : reframed(diagram, contentArea(diagram));
}

inline bool hasCoordinates(const Diagram& diagram) {
    return diagram.coordinates;
}

inline Diagram withCoordinates(Diagram diagram, bool shown) {
    diagram.coordinates = shown;
    return diagram;
}

inline Diagram settled(const Diagram& /*before*/, const Diagram& after) {
    return after;
}

} // namespace boardmark::go
