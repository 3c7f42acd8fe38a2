// The chess actions of the Board and Moves menus.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

class ChessCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addViewTo(QMenu& menu);
    void addSetupTo(QMenu& menu);
    void addMovesTo(QMenu& menu);
};

} // namespace boardmark
