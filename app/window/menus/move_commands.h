#pragma once

// The Moves menu: stepping through a line, and editing its moves.

#include "app/window/menus/commands.h"

namespace boardmark {

class MoveCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addTo(QMenu& menu);

private:
    void addLineEdits(QMenu& menu);
    void addSwitch(QMenu& menu, const char* name, const QString& title, Game game, bool (Settings::*isOn)() const,
                   void (Settings::*set)(bool));
};

} // namespace boardmark
