#pragma once

// Coloured arrows and highlights, and their conversion to and from Wikipedia's square marks.

#include "model/chess/diagram.h"

#include <QStringList>

namespace boardmark::chess {

/// "G", as PGN has it.
QChar letterOf(Hue hue);
std::optional<Hue> hueOf(QChar letter);

/// Parses a square name such as "e4" at that offset, for the standard board.
std::optional<Cell> squareAt(QStringView text, qsizetype at);
QString squareText(Cell cell);

/// "Rg1f3" or "Ge4". Without a colour it is green.
std::optional<Overlay> overlayNamed(QStringView item);
QString nameOf(const Overlay& overlay, const Board& board = {});
/// "red arrow from g1 to f3"
QString describe(const Overlay& overlay, const Board& board);

/// Adds the overlay, recolours an existing one, or removes it if it is already there, even as wiki marks.
Diagram withOverlayToggled(Diagram diagram, const Overlay& overlay);
/// Replaces the last-move highlight.
Diagram withLastMove(Diagram diagram, std::optional<Overlay> move);

/// The wiki marks that draw an arrow between two different squares. Empty unless it is straight.
std::vector<std::pair<Cell, Code>> arrowMarks(const Diagram& diagram, Cell from, Cell to, bool bothWays = false);
/// Converts the overlays to wiki marks. Returns those that have no equivalent or no free square.
std::vector<Overlay> convertOverlaysToMarks(Diagram& diagram);
/// The approximate inverse: crosses, discs and boxes become highlights, and a row of arrow marks one arrow.
std::vector<Overlay> overlaysForMarks(const Diagram& diagram);

/// Maps both ends of each overlay, and drops those that leave the board.
template <typename Map>
void moveOverlays(Diagram& diagram, Map map) {
    for (Overlay& overlay : diagram.overlays.items) {
        overlay.from = map(overlay.from);
        overlay.to = map(overlay.to);
    }
    std::erase_if(diagram.overlays.items, [&](const Overlay& overlay) {
        return !diagram.board.hasSquare(overlay.from) || !diagram.board.hasSquare(overlay.to);
    });
}

} // namespace boardmark::chess
