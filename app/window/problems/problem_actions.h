// The menu actions that say what the current diagram is in a problem.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ProblemActions : public MenuActions {
public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);

private:
    void editQuestion();
};

} // namespace boardmark
