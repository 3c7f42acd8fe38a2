// Rotates, mirrors, crops and otherwise transforms a diagram of either game, or a rectangle of its cells.
#pragma once

#include "model/games/diagram.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark {

/// Clockwise, by one to three right angles.
Result<Diagram> rotated(const Diagram& diagram, int quarters);

Diagram mirrored(const Diagram& diagram, Qt::Orientation along);

Diagram withColorsSwapped(const Diagram& diagram);

/// The area around everything on the board, with a margin.
QRect contentArea(const Diagram& diagram);

/// Shows only `area` but keeps the whole board. `nullopt` for Go, which can only crop.
std::optional<Diagram> withView(const Diagram& diagram, QRect area);
Result<Diagram> cropped(const Diagram& diagram, QRect area);

/// Crops Go diagrams of the same size to one area that holds the content of all. Chess boards stay whole.
void cropToCommonArea(const std::vector<Diagram*>& diagrams);
/// Warnings about what cropping loses besides the cells outside `area`.
QStringList cropLosses(const Diagram& diagram, QRect area);

/// The part of a diagram to show in a thumbnail.
Diagram thumbnailOf(const Diagram& diagram);

/// Keeps only the stones or pieces, and the moves.
Diagram withoutMarks(const Diagram& diagram);
/// Copies the move numbers of `numbered` to the matching stones of `position`.
Diagram withNumbersOf(const Diagram& numbered, Diagram position);
/// Removes the moves, arrows and lines that would give a problem's answer away.
Diagram withoutSolution(const Diagram& diagram);

bool hasCoordinates(const Diagram& diagram);
Diagram withCoordinates(const Diagram& diagram, bool shown);

/// Returns `after` without the castling and en passant rights that the edit from `before` made impossible.
Diagram normalizeEdit(const Diagram& before, const Diagram& after);
/// Copies the display options of `neighbour`, which must be of the same game.
Diagram withOptionsOf(const Diagram& diagram, const Diagram& neighbour);

/// A rectangle of cells as a diagram of its own.
Diagram regionOf(const Diagram& diagram, QRect area);

/// With `stars`, Go star points reappear where stones are removed.
Diagram withRegionCleared(const Diagram& diagram, QRect area, bool stars);

/// Copies the occupied cells of `region`, which must be of the same game. Fails if any would be off the board.
Result<Diagram> withRegionPasted(const Diagram& diagram, const Diagram& region, Cell topLeft);

Result<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars);

} // namespace boardmark
