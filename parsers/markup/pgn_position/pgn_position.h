#pragma once

// A PGN game inside a post, treated as a diagram of one of its positions.

#include "parsers/api/registration.h"

namespace boardmark::pgn_position {

Registration registration();

} // namespace boardmark::pgn_position
