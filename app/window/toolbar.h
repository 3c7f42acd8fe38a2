// The toolbar, whose game-specific actions follow the current diagram.
#pragma once

#include <QToolBar>

#include <functional>

namespace boardmark {

class Editor;

class Toolbar : public QToolBar {
public:
    /// Finds an action by its object name.
    using Lookup = std::function<QAction*(const char*)>;

    Toolbar(const Editor& editor, Lookup named, QWidget* parent);

private:
    /// Looks up an action and, the first time, sets its icon, tooltip and `label`.
    QAction* prepareAction(const char* name, const char* icon, const QString& label = {});
    void add(const char* name, const char* icon, const QString& label = {});
    void addSpace();
    void addCopyButton();
    void showGame();

    const Editor& m_editor;
    Lookup m_named;
    QList<QAction*> m_gameActions;
    QAction* m_afterGame = nullptr;
    int m_game = -1;
};

} // namespace boardmark
