// A FEN in an attribute or as the content of any element or shortcode.
#pragma once

#include "parsers/api/format.h"

namespace boardmark::fen {

const Format& elementFormat();

} // namespace boardmark::fen
