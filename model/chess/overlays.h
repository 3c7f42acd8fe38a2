#pragma once

// Coloured arrows and highlights, which lie over the squares, and the wiki's nearest marks for them.

#include "model/chess/diagram.h"

#include <QStringList>

namespace boardmark::chess {

/// "G", as PGN has it.
QChar letterOf(Hue hue);
std::optional<Hue> hueOf(QChar letter);

/// A square of the standard board.
std::optional<Cell> squareAt(QStringView text, qsizetype at);
QString squareText(Cell cell);

/// "Rg1f3" or "Ge4". Without a colour it is green.
std::optional<Overlay> overlayNamed(QStringView item);
QString nameOf(const Overlay& overlay, const Board& board = {});
/// "red arrow from g1 to f3"
QString describe(const Overlay& overlay, const Board& board);

/// Adds it, recolours the one that is there, or removes it if it is there already, be it as the wiki's marks.
Diagram withOverlayToggled(Diagram diagram, const Overlay& overlay);
/// Shows a move in place of the one before.
Diagram withLastMove(Diagram diagram, std::optional<Overlay> move);

/// Turns the overlays into the wiki's marks, and returns those for which it has none or there is no room.
std::vector<Overlay> drawStandIns(Diagram& diagram);
/// The reverse, as far as it goes: crosses, discs and boxes become highlights, and a row of arrow marks one arrow.
std::vector<Overlay> overlaysForMarks(const Diagram& diagram);

/// Takes each end where `map` says, and drops those that leave the board.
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
