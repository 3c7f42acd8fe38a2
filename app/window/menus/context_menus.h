// The menus of a right click on the page and on a move.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ContextMenus : public MenuActions {
public:
    ContextMenus(Workspace& workspace, Settings& settings);

private:
    QAction* named(const char* name) const;
    void addGoMove(QMenu& menu, int step);
    void addChessMove(QMenu& menu);
    /// Lets the next move on the board be written at the place of the walk.
    void startPlaying(const QString& hint);
    void deleteChessMoves();
};

} // namespace boardmark
