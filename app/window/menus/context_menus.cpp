#include "app/window/menus/context_menus.h"

#include "app/editor/go_commands.h"
#include "app/editor/stepping.h"
#include "parsers/editing/writing/typing.h"
#include "views/board/board_view.h"
#include "views/panels/tool_palette.h"

#include <QMenu>

namespace boardmark {

ContextMenus::ContextMenus(Workspace& workspace, Settings& settings) : MenuActions(workspace, settings) {
    connect(&workspace, &Workspace::menuRequested, this, [this](bool isOnMove, QPoint pointer) {
        auto* menu = new QMenu(window());
        menu->setObjectName("contextMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const chess::Walk* walk = editor().walk();
        if (isOnMove && walk && walk->place().mention != Mention::none)
            addChessMove(*menu);
        else if (const int step = editor().model().step().value_or(0); isOnMove && !walk && step > 0)
            addGoMove(*menu, step);
        if (!isOnMove || menu->isEmpty()) {
            for (const char* name : {"cut", "copy", "paste", "", "bold", "italic", "link", "hide"})
                *name ? menu->addAction(named(name)) : void(menu->addSeparator());
        }
        menu->popup(pointer);
    });
}

QAction* ContextMenus::named(const char* name) const {
    return window()->findChild<QAction*>(name);
}

void ContextMenus::addGoMove(QMenu& menu, int step) {
    menu.addAction(Tr::tr("&Branch: play another move instead"), this, [this, step] {
        workspace().tools().choose(go::Tool{go::Tool::Kind::Move});
        editor().model().setStep(step - 1);
        workspace().board().setFocus();
        feedback().showStatus(Tr::tr("Play the variation's first move. Escape cancels."));
    });
    menu.addAction(Tr::tr("&Insert moves after this move"), named("insertMoves"), &QAction::trigger);
    menu.addAction(Tr::tr("&Delete this move"), named("deleteMove"), &QAction::trigger);
    menu.addAction(Tr::tr("Delete everything &after this move"), named("deleteRest"), &QAction::trigger);
    menu.addAction(Tr::tr("Diagram &here"), named("followUp"), &QAction::trigger);
}

void ContextMenus::startPlaying(const QString& hint) {
    if (const std::optional<int> caret = editor().walk() ? editor().walk()->caret() : std::nullopt)
        emit editor().caretRequested(*caret);
    if (editor().hasDiagram() && gameOf(editor().diagram()) == Game::Chess)
        workspace().tools().choose(chess::Tool{chess::Tool::Kind::Play});
    workspace().board().setFocus();
    feedback().showStatus(hint);
}

void ContextMenus::addChessMove(QMenu& menu) {
    menu.addAction(Tr::tr("&Branch: play another move instead"), this, [this] {
        stepBy(editor(), -1, false);
        startPlaying(Tr::tr("Play the variation's first move. Escape cancels."));
    });
    menu.addAction(Tr::tr("&Insert moves after this move"), this,
                   [this] { startPlaying(Tr::tr("Play the moves on the board.")); });
    menu.addAction(Tr::tr("&Delete this move and those written with it"), this, &ContextMenus::deleteChessMoves);
    menu.addAction(Tr::tr("Diagram &here"), this, [this] {
        if (const std::optional<int> caret = editor().walk() ? editor().walk()->caret() : std::nullopt)
            emit editor().caretRequested(*caret);
        named("fromMoves")->trigger();
    });
}

/// The rest of its run could not be played without it.
void ContextMenus::deleteChessMoves() {
    const chess::Walk* walk = editor().walk();
    if (!walk || !editor().mentions().known())
        return;
    const std::vector<Mention>& all = walk->mentions().all;
    int last = walk->place().mention;
    const int begin = all[last].followsOn ? all[last - 1].range.end : all[last].range.begin;
    while (last + 1 < std::ssize(all) && all[last + 1].followsOn && all[last + 1].previous == last)
        ++last;
    if (document().diagramAt(all[last].range.begin))
        return feedback().showStatus(
            Tr::tr("These moves are inside a diagram. Delete them in its caption or in the text pane."));
    workspace().prose().select(begin, all[last].range.end);
    workspace().prose().run(Tr::tr("Delete"), [](const writing::Place& place) { return writing::erase(place, -1); });
}

} // namespace boardmark
