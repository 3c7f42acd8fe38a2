// Chess's part of model/sequence.h. A chess diagram is one position, and hints at moves only by its marks.
#pragma once

#include "model/chess/diagram.h"
#include "model/go/numbering.h"

namespace boardmark::chess {

inline int moveCount(const Diagram& /*diagram*/) {
    return 0;
}

inline Diagram stepOf(const Diagram& diagram, int /*count*/) {
    return diagram;
}

inline std::vector<Diagram> splitSequence(const Diagram& diagram, const go::Numbering& /*numbering*/) {
    return {diagram};
}

/// Without its arrows and numbers.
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
