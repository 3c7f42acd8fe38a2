// The base class and helpers for groups of menu actions.
#pragma once

#include "app/io/settings.h"
#include "app/window/workspace/workspace.h"

#include <QKeySequence>

class QMenu;

namespace boardmark {

/// A menu title without its mnemonic, including the "(&O)" suffix of Chinese and Japanese translations.
QString plainTitle(QString title);

class MenuActions : public QObject {
    Q_OBJECT

public:
    MenuActions(Workspace& workspace, Settings& settings);

protected:
    static constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

    /// A game that is shown in the place of the post leaves only `Nothing` met.
    enum class Needs { Nothing, Post, Diagram };
    /// When an action is enabled. A `Game` requires a current diagram of that game.
    using Condition = std::variant<Needs, Game>;

    /// The shortcut, with Alt added if the system reserves it.
    static QList<QKeySequence> keysOf(const QKeySequence& key);
    /// `name` identifies the action to the toolbar and to tests.
    QAction* add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key, Condition needs,
                 const std::function<void()>& run);
    QAction* add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key, const Command& command,
                 Condition needs = Needs::Diagram);
    /// Adds a submenu that is rebuilt each time it opens.
    QMenu* addDynamicMenu(QMenu& menu, const QString& title, Condition needs, const std::function<void(QMenu&)>& fill);
    /// Adds a checkable item to a list of alternatives.
    void addChoice(QMenu& menu, const QString& title, bool chosen, const std::function<void()>& run);

    /// Adds an item that toggles a setting.
    void addToggle(QMenu& menu, const char* name, const QString& title, Game game, bool (Settings::*isOn)() const,
                   void (Settings::*set)(bool));
    /// Clears the cell selection, then runs a command that shifts the cells.
    void runClearingSelection(const Command& command);

    QWidget* window() const { return m_workspace.window(); }
    Workspace& workspace() const { return m_workspace; }
    Settings& settings() const { return m_settings; }
    Document& document() const { return m_workspace.document(); }
    Editor& editor() const { return m_workspace.editor(); }
    CommandRunner& runner() const { return m_workspace.runner(); }
    Feedback& feedback() const { return m_workspace.feedback(); }

private:
    void updateActions();

    Workspace& m_workspace;
    Settings& m_settings;
    std::vector<std::pair<QAction*, Condition>> m_needs;
};

} // namespace boardmark
