// The table of games. Shared widgets look a game up here instead of branching on it.
#pragma once

#include "views/controls/game_view.h"

#include <span>

namespace boardmark {

/// In the order of `Game`.
std::span<const GameView> allGameViews();
const GameView& viewOf(Game game);

/// A tool's key as the user has to press it: "B", "Shift+K".
QString keyName(QChar key, const GameView& view);

} // namespace boardmark
