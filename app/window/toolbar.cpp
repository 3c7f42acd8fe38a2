#include "app/window/toolbar.h"

#include "app/editor/editor.h"
#include "model/text/tr.h"
#include "views/controls/line_icon.h"
#include "views/games.h"

#include <QMenu>
#include <QToolButton>

namespace boardmark {

Toolbar::Toolbar(const Editor& editor, Lookup named, QWidget* parent)
    : QToolBar(Tr::tr("Commands"), parent), m_editor(editor), m_named(std::move(named)) {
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
    addSeparator();
    addCopyButton();
    add("copyImage", "image");
    add("export", "export", Tr::tr("Export"));
    addSeparator();
    add("findCommand", "search");
    connect(&editor, &Editor::diagramChanged, this, &Toolbar::showGame);
}

QAction* Toolbar::prepareAction(const char* name, const char* icon, const QString& label) {
    QAction* action = m_named(name);
    if (!action->icon().isNull())
        return action;
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString title = label.isEmpty() || action->statusTip().isEmpty() ? action->iconText() : action->statusTip();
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

void Toolbar::showGame() {
    const int game = m_editor.hasDiagram() ? static_cast<int>(gameOf(m_editor.diagram())) : m_game;
    if (std::exchange(m_game, game) == game)
        return;
    for (QAction* action : std::exchange(m_gameActions, {}))
        removeAction(action);
    for (const auto& [name, icon] : viewOf(static_cast<Game>(game)).toolbar)
        m_gameActions += prepareAction(name, icon);
    insertActions(m_afterGame, m_gameActions);
}

} // namespace boardmark
