// The Board menu: reshaping and clearing the current diagram.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

class ChessCommands;
class GoCommands;

class BoardCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    /// Each game adds its own items.
    void addTo(QMenu& menu, GoCommands& go, ChessCommands& chess);
};

} // namespace boardmark
