#pragma once

// A FEN in the URL of an analysis page or of a board image.

#include "parsers/api/format.h"
#include "parsers/notation/fen/finder.h"

namespace boardmark::fen {

/// `form` must be one for which `Location::isLink` is true.
const Format& addressFormat(Form form);

} // namespace boardmark::fen
