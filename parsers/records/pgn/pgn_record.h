// PGN, the file format of chess records, as an importer.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::pgn {

/// `text` starts with a game.
std::unique_ptr<Record> recordOf(const QString& text);

Registration registration();

} // namespace boardmark::pgn
