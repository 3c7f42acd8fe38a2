#pragma once

// PGN with a `FEN` tag inside a post, as a diagram of that position. Its moves are kept.

#include "parsers/api/registration.h"

namespace boardmark::pgn_position {

Registration registration();

} // namespace boardmark::pgn_position
