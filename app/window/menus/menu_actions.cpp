#include "app/window/menus/menu_actions.h"

#include "app/io/platform.h"

#include <QMenu>

namespace boardmark {

QString plainTitle(QString title) {
    if (const qsizetype at = title.indexOf(u"(&"); at >= 0)
        title.remove(at, 4);
    return title.remove(u'&');
}

MenuActions::MenuActions(Workspace& workspace, Settings& settings) : m_workspace(workspace), m_settings(settings) {
    connect(&editor(), &Editor::diagramChanged, this, &MenuActions::updateActions);
    connect(&workspace, &Workspace::arranged, this, &MenuActions::updateActions);
}

QAction* MenuActions::add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key, Condition needs,
                          const std::function<void()>& run) {
    QAction* action = menu.addAction(title, keysOf(key).constFirst(), this, [this, run] {
        document().finishPendingScan();
        run();
    });
    action->setObjectName(name);
    action->setIconText(plainTitle(title));
    m_needs.emplace_back(action, needs);
    return action;
}

QAction* MenuActions::add(QMenu& menu, const char* name, const QString& title, const QKeySequence& key,
                          const Command& command, Condition needs) {
    return add(menu, name, title, key, needs, [this, command] { runner().run(command); });
}

QMenu* MenuActions::addDynamicMenu(QMenu& menu, const QString& title, Condition needs,
                                   const std::function<void(QMenu&)>& fill) {
    QMenu* submenu = menu.addMenu(title);
    connect(submenu, &QMenu::aboutToShow, this, [submenu, fill] {
        submenu->clear();
        fill(*submenu);
    });
    m_needs.emplace_back(submenu->menuAction(), needs);
    return submenu;
}

void MenuActions::addChoice(QMenu& menu, const QString& title, bool chosen, const std::function<void()>& run) {
    QAction* action = menu.addAction(title, this, run);
    action->setCheckable(true);
    action->setChecked(chosen);
}

void MenuActions::addToggle(QMenu& menu, const char* name, const QString& title, Game game,
                            bool (Settings::*isOn)() const, void (Settings::*set)(bool)) {
    QAction* action = add(menu, name, title, {}, game, [=, this] { (settings().*set)(!(settings().*isOn)()); });
    action->setCheckable(true);
    action->setChecked((settings().*isOn)());
}

void MenuActions::runClearingSelection(const Command& command) {
    editor().model().select({});
    runner().run(command);
}

void MenuActions::updateActions() {
    for (const auto& [action, needs] : m_needs) {
        const bool hasDiagram = editor().hasDiagram() &&
                                (needs == Condition(Needs::Diagram) || needs == Condition(gameOf(editor().diagram())));
        if (needs != Condition(Needs::Nothing))
            action->setEnabled(!workspace().isCovered() && (needs == Condition(Needs::Post) || hasDiagram));
    }
}

QList<QKeySequence> MenuActions::keysOf(const QKeySequence& key) {
    return {isSystemKey(key) ? QKeySequence(key[0].keyboardModifiers() | Qt::AltModifier | key[0].key()) : key};
}

} // namespace boardmark
