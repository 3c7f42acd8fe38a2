// Removes the marks from a chess diagram.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess {

/// Removes arrows and numbers.
inline Diagram withoutSolution(Diagram diagram) {
    std::erase_if(diagram.overlays.items, [](const Overlay& overlay) { return overlay.isArrow(); });
    for (Code& code : diagram.squares) {
        if (const MarkType* mark = code.markType(); mark && (!mark->direction.isNull() || QChar::isDigit(code.second)))
            code = {};
    }
    return diagram;
}

inline Diagram withoutMarks(Diagram diagram) {
    diagram.overlays = {};
    for (Code& code : diagram.squares) {
        if (code.markType())
            code = {};
        else if (code.pieceType())
            code = code.boxed(false);
    }
    return diagram;
}

} // namespace boardmark::chess
