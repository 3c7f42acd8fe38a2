// The Diagram menu: adding, arranging and converting diagrams.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

struct GameView;

class DiagramActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);

private:
    void addNewMenu(QMenu& menu, const GameView& view);
    void addMoves(QMenu& menu);
    void addEmpty(const Diagram& diagram);
    void addFromMoves();
};

} // namespace boardmark
