// What all groups of menu commands share.
#pragma once

#include "app/io/settings.h"
#include "app/window/workspace/workspace.h"

#include <QKeySequence>

class QMenu;

namespace boardmark {

/// A menu title without its accelerator, also where that is written "(&O)" after the words.
QString plainTitle(QString title);

/// The base of each group of menu commands.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(Workspace& workspace, Settings& settings);

protected:
    static constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

    enum class Needs { Nothing, Diagram };
    /// When a command is enabled. A game stands for a diagram of that game.
    using Condition = std::variant<Needs, Game>;

    /// The key, with Alt if the system keeps it for itself.
    static QList<QKeySequence> keysOf(const QKeySequence& key);
    /// `name` identifies the action to the toolbar and to tests.
    QAction* add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key, Condition needs,
                 const std::function<void()>& run);
    QAction* add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key, const Command& command,
                 Condition needs = Needs::Diagram);
    /// A submenu whose items are made each time it opens.
    QMenu* addChangingMenu(QMenu& menu, const QString& title, Condition needs, const std::function<void(QMenu&)>& fill);
    /// An item in a list of which one is in force.
    void addChoice(QMenu& menu, const QString& title, bool chosen, const std::function<void()>& run);

    /// An item that turns a setting on and off.
    void addSwitch(QMenu& menu, const char* name, const QString& title, Game game, bool (Settings::*isOn)() const,
                   void (Settings::*set)(bool));
    /// Runs a command that gives the cells other places, which ends any selection of them.
    void reframe(const Command& command);

    QWidget* window() const { return m_workspace.window(); }
    Workspace& workspace() const { return m_workspace; }
    Settings& settings() const { return m_settings; }
    Document& document() const { return m_workspace.document(); }
    Editor& editor() const { return m_workspace.editor(); }
    Runner& runner() const { return m_workspace.runner(); }
    Feedback& feedback() const { return m_workspace.feedback(); }

private:
    void updateActions();

    Workspace& m_workspace;
    Settings& m_settings;
    std::vector<std::pair<QAction*, Condition>> m_needs;
};

} // namespace boardmark
