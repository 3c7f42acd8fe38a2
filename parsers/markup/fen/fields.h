// Reads the fields that follow the placement in a FEN.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::fen {

/// The well-formed fields at the start of what follows a placement: side, castling, en passant and the two counters.
struct Fields {
    int count = 0;
    /// Where the last of them ends.
    int end = 0;
};

Fields fieldsIn(QStringView text);

/// Those fields alone, with a space between them.
QString fieldsText(QStringView text);

/// All five fields: the diagram's own, then what its position implies.
QString completeFields(const chess::Diagram& diagram);

} // namespace boardmark::fen
