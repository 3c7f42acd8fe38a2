// The Board menu: reshaping and clearing the current diagram.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

class BoardCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addTo(QMenu& menu);

private:
    void addGrowMenu(QMenu& menu);
    void addChessCommands(QMenu& menu);
    /// Runs a command that gives the cells other places, which ends any selection of them.
    void reframe(const Command& command);
};

} // namespace boardmark
