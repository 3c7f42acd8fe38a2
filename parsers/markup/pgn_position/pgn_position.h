#pragma once

// PGN with a `FEN` tag inside a post, treated as a diagram of that position. Its moves are preserved.

#include "parsers/api/registration.h"

namespace boardmark::pgn_position {

Registration registration();

} // namespace boardmark::pgn_position
