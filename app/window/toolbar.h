// The toolbar, whose middle part follows the arrangement and the current diagram's game.
#pragma once

#include <QToolBar>

#include <functional>

namespace boardmark {

class Workspace;

class Toolbar : public QToolBar {
public:
    /// Finds an action by its object name.
    using Lookup = std::function<QAction*(const char*)>;

    Toolbar(Workspace& workspace, Lookup named, QWidget* parent);

private:
    /// Looks up an action and, the first time, sets its icon, tooltip and `label`.
    QAction* prepareAction(const char* name, const char* icon, const QString& label = {});
    void add(const char* name, const char* icon, const QString& label = {});
    void addSpace();
    void addCopyButton();
    void showOwnActions();

    Workspace& m_workspace;
    Lookup m_named;
    QList<QAction*> m_gameActions;
    QAction* m_afterGame = nullptr;
    /// The game, or else a negative number for the page or for none.
    int m_shown = -1;
};

} // namespace boardmark
