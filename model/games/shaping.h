// Turns, mirrors and crops a diagram of either game.
#pragma once

#include "model/games/diagram.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark {

/// Clockwise, by one to three right angles.
Result<Diagram> turned(const Diagram& diagram, int quarters);

Diagram mirrored(const Diagram& diagram, Qt::Orientation along);

Diagram withColorsSwapped(const Diagram& diagram);

/// The area around everything on the board, with a margin.
QRect contentArea(const Diagram& diagram);

/// The whole board, of which only `area` is shown. Nothing for a game whose diagrams have no such view.
std::optional<Diagram> withView(const Diagram& diagram, QRect area);
Result<Diagram> cropped(const Diagram& diagram, QRect area);

/// Cuts Go diagrams of one size down to the one area that holds the content of all. Chess boards stay whole.
void cropAlike(const std::vector<Diagram*>& diagrams);
/// What cropping loses besides the cells outside `area`.
QStringList cropLosses(const Diagram& diagram, QRect area);

/// The part of a diagram that tells it from others, for a small picture.
Diagram closeUpOf(const Diagram& diagram);

/// With only its stones or pieces, and its moves.
Diagram withoutMarks(const Diagram& diagram);
/// `position`, with the move numbers that `numbered` shows on the same stones.
Diagram withNumbersOf(const Diagram& numbered, Diagram position);
/// A problem as the pupil sees it.
Diagram withoutSolution(const Diagram& diagram);

bool hasCoordinates(const Diagram& diagram);
Diagram withCoordinates(const Diagram& diagram, bool shown);

/// `after`, without what the change from `before` has made impossible.
Diagram settled(const Diagram& before, const Diagram& after);
/// A new diagram with the display options of its neighbour, which is of the same game.
Diagram styledLike(const Diagram& diagram, const Diagram& neighbour);

} // namespace boardmark
