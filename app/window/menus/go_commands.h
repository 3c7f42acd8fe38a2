// The Go actions of the Board and Moves menus.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

class GoCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addGrowthTo(QMenu& menu);
    void addMovesTo(QMenu& menu);

private:
    void addLineEdits(QMenu& menu);
    std::optional<int> chosenStep();
};

} // namespace boardmark
