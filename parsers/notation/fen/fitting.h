// Reduces a chess diagram to what a FEN can hold.
#pragma once

#include "parsers/api/format.h"
#include "parsers/notation/fen/settings.h"

namespace boardmark::fen {

/// Takes off the squares what a placement has no letter for.
void fitSquares(Grid<chess::Code>& squares, std::vector<Loss>& losses);

/// For a markup that shows the whole board.
void dropView(chess::Diagram& diagram, std::vector<Loss>& losses);

/// With `orthodox`, to the usual pieces on the 8x8 board.
Fitted fit(const chess::Diagram& diagram, const Vocabulary& vocabulary, bool orthodox);
QString orthodoxOnly();
/// What the markup holds, but its site does not show.
Loss siteLoss(const QString& message);
/// A last move is only a minor one.
Loss lossOf(const chess::Overlay& overlay, const chess::Board& board);

/// Reads a wiki code, "__" or a FEN letter.
std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code);

} // namespace boardmark::fen
