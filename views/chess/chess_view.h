// The entry for chess in the table of games.
#pragma once

#include "views/controls/game_view.h"

namespace boardmark {

GameView chessView();

} // namespace boardmark
