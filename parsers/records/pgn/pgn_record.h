// PGN, the file format of chess records, as an importer.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::pgn {

Registration registration();

} // namespace boardmark::pgn
