// The entry for Go in the table of games.
#pragma once

#include "views/controls/game_view.h"

namespace boardmark {

GameView goView();

} // namespace boardmark
