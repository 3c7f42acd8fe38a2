// Reads the fields that follow the placement in a FEN.
#pragma once

#include "model/chess/diagram.h"
#include <QStringList>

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

/// The same, with the counters that an EPD gives as `hmvc` and `fmvn`.
QString fieldsWithCounters(QStringView text);
/// What follows the fields.
QStringView operationsIn(QStringView text);
/// Whether that is the operations of an EPD. The last may lack its semicolon.
bool isOperations(QStringView rest);
/// The operations besides the counters, as one entry or none.
QStringList otherOperations(QStringView text);
/// All five fields: the diagram's own, then what its position implies.
QString completeFields(const chess::Diagram& diagram);

} // namespace boardmark::fen
