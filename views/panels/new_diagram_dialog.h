// Asks for the size and part of an empty diagram.
#pragma once

#include "views/controls/game_view.h"

class QWidget;

namespace boardmark {

/// Nothing if the user cancels.
std::optional<Diagram> askForNewDiagram(QWidget* parent, const GameView& view);

} // namespace boardmark
