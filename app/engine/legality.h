// Tells whether a chess position could arise in a game, as far as counting and checks can tell.
#pragma once

#include "model/chess/position.h"
#include "model/text/result.h"

namespace boardmark::chess {

/// Fails with the reason.
Result<> checkPossible(const Position& position);

} // namespace boardmark::chess
