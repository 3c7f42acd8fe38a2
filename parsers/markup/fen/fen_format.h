#pragma once

// FEN on a line of its own, in tags, or after "[d]".

#include "parsers/api/registration.h"

namespace boardmark::fen {

/// Its `scan` reports the spans of all markups in this folder.
const Format& format();

Registration registration();

} // namespace boardmark::fen
