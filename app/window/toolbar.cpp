#include "app/window/toolbar.h"

#include "app/window/workspace/workspace.h"
#include "model/text/tr.h"
#include "views/controls/line_icon.h"
#include "views/games.h"

#include <QMenu>
#include <QToolButton>

namespace boardmark {

Toolbar::Toolbar(Workspace& workspace, Lookup named, QWidget* parent)
    : QToolBar(Tr::tr("Commands"), parent), m_workspace(workspace), m_named(std::move(named)) {
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    add("open", "open");
    add("save", "save");
    addSeparator();
    add("undo", "undo");
    add("redo", "redo");
    addSeparator();
    for (const GameView& view : allGameViews())
        add(view.blanks().front().name, view.icon, Tr::tr(view.addLabel));
    addSeparator();
    addSpace();
    m_afterGame = actions().constLast();
    add("showBoard", "board", Tr::tr("Board"));
    add("showPage", "page", Tr::tr("Page"));
    add("showBrowser", "game", Tr::tr("Game"));
    addSeparator();
    addCopyButton();
    add("copyImage", "image");
    add("export", "export", Tr::tr("Export"));
    addSeparator();
    add("findCommand", "search");
    connect(&workspace.editor(), &Editor::diagramChanged, this, &Toolbar::showOwnActions);
    connect(&workspace, &Workspace::arranged, this, &Toolbar::showOwnActions);
}

QAction* Toolbar::prepareAction(const char* name, const char* icon, const QString& label) {
    QAction* action = m_named(name);
    if (!action->icon().isNull())
        return action;
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString title = label.isEmpty() || action->statusTip().isEmpty() ? action->iconText() : action->statusTip();
    if (!action->text().contains(u'\t'))
        action->setToolTip(key.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, key));
    action->setIcon(lineIcon(icon));
    action->setIconVisibleInMenu(false);
    if (!label.isEmpty())
        action->setIconText(label);
    return action;
}

void Toolbar::add(const char* name, const char* icon, const QString& label) {
    QAction* action = prepareAction(name, icon, label);
    addAction(action);
    if (!label.isEmpty())
        static_cast<QToolButton*>(widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Toolbar::addSpace() {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
}

void Toolbar::addCopyButton() {
    add("copyMarkup", "copy", Tr::tr("Copy markup"));
    auto* button = static_cast<QToolButton*>(widgetForAction(actions().constLast()));
    auto* menu = new QMenu(button);
    for (const char* name : {"copyText", "copyRichText", "copyAs", "copyDescription"})
        menu->addAction(m_named(name));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

void Toolbar::showOwnActions() {
    constexpr int none = -1;
    constexpr int page = -2;
    const Editor& editor = m_workspace.editor();
    const int shown = m_workspace.isCovered()            ? none
                      : m_workspace.centralView().page() ? page
                      : editor.hasDiagram()              ? static_cast<int>(gameOf(editor.diagram()))
                                                         : std::max(m_shown, none);
    if (std::exchange(m_shown, shown) == shown)
        return;
    for (QAction* action : std::exchange(m_gameActions, {}))
        removeAction(action);
    if (shown == page) {
        m_gameActions += prepareAction("followUp", "follow-up");
        for (const char* name : {"bold", "italic", "link", "heading2", "bullets", "quote", "table", "hide"})
            m_gameActions += prepareAction(name, name);
    } else if (shown != none) {
        for (const auto& [name, icon] : viewOf(static_cast<Game>(shown)).toolbar)
            m_gameActions += prepareAction(name, icon);
    }
    insertActions(m_afterGame, m_gameActions);
    if (auto* tables = qobject_cast<QToolButton*>(widgetForAction(m_named("table"))))
        tables->setPopupMode(QToolButton::InstantPopup);
}

} // namespace boardmark
