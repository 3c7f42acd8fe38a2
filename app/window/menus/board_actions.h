// The Board menu: reshaping and clearing the current diagram.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ChessActions;
class GoActions;

class BoardActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    /// Each game adds its own items.
    void addTo(QMenu& menu, GoActions& go, ChessActions& chess);
};

} // namespace boardmark
