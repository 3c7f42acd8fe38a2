#pragma once

#include "parsers/records/record.h"

namespace boardmark::pgn {

/// Null unless the text is a PGN record. Games are only located here, and parsed when asked for.
std::unique_ptr<Record> read(const QString& text);

} // namespace boardmark::pgn
