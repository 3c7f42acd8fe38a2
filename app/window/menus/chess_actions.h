// The chess actions of the Board and Moves menus.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ChessActions : public MenuActions {
public:
    using MenuActions::MenuActions;

    void addViewTo(QMenu& menu);
    void addSetupTo(QMenu& menu);
    void addMovesTo(QMenu& menu);
};

} // namespace boardmark
