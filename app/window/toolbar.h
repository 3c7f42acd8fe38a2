// The row of the commands that are used most, with only those of the current diagram's game.
#pragma once

#include <QToolBar>

#include <functional>

namespace boardmark {

class Editor;

class Toolbar : public QToolBar {
    Q_OBJECT

public:
    /// Finds a command by its object name.
    using Lookup = std::function<QAction*(const char*)>;

    Toolbar(const Editor& editor, Lookup named, QWidget* parent);

private:
    /// With a label it shows that beside its icon.
    QAction* prepared(const char* name, const char* icon, const QString& label = {});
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
