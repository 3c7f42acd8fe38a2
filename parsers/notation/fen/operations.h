// Transforms and checks the moves in the operations of an EPD.
#pragma once

#include "model/chess/position.h"
#include "parsers/api/format.h"

namespace boardmark::fen {

/// `fields` is all that follows the placement.
void renameOperations(ReferenceUpdate& update, QStringView source, TextRange fields, const Transform& transform);
QStringList illegalOperations(QStringView source, TextRange fields, const chess::Position& position);

} // namespace boardmark::fen
