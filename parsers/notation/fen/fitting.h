// Reduces a chess diagram to what a FEN can hold.
#pragma once

#include "parsers/api/format.h"
#include "parsers/notation/fen/settings.h"

namespace boardmark::fen {

/// Removes the marks and pieces that have no FEN letter.
void fitSquares(Grid<chess::Code>& squares, std::vector<Loss>& losses);

/// Removes the cropping, for a markup that always shows the whole board.
void dropView(chess::Diagram& diagram, std::vector<Loss>& losses);

/// With `orthodox`, also reduces it to standard pieces on the 8x8 board.
Fitted fit(const chess::Diagram& diagram, const KeySchema& schema, bool orthodox);
QString orthodoxOnlyMessage();
/// A loss for something that the markup can express, but its site does not show.
Loss siteLoss(const QString& message);
/// The loss for an overlay that cannot be shown. It is minor for a last-move highlight.
Loss lossOf(const chess::Overlay& overlay, const chess::Board& board);

/// Sets a square from a wiki code, "__" or a FEN letter.
std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code);

} // namespace boardmark::fen
