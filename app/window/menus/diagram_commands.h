// The Diagram menu: adding, arranging and converting diagrams.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

struct GameView;

class DiagramCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addTo(QMenu& menu);

private:
    void addNewMenu(QMenu& menu, const GameView& view);
    void addMoves(QMenu& menu);
    void addEmpty(const Diagram& diagram);
    void addFromMoves();
};

} // namespace boardmark
