// The Go actions of the Board and Moves menus.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class GoActions : public MenuActions {
public:
    using MenuActions::MenuActions;

    void addLabelActionTo(QMenu& menu);
    void addExtendActionsTo(QMenu& menu);
    void addMovesTo(QMenu& menu);

private:
    void addLineEdits(QMenu& menu);
    std::optional<int> chosenStep();
};

} // namespace boardmark
