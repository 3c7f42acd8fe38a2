#pragma once

// A FEN in the address of a page that opens it, or of a picture that shows it.

#include "parsers/api/format.h"
#include "parsers/notation/fen/finder.h"

namespace boardmark::fen {

/// `form` is that of a link.
const Format& addressFormat(Form form);

} // namespace boardmark::fen
