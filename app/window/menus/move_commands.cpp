#include "app/window/menus/move_commands.h"

#include "app/editor/line_commands.h"
#include "app/editor/stepping.h"
#include "model/tr.h"

#include <QMenu>

namespace boardmark {

void MoveCommands::addTo(QMenu& menu) {
    add(menu, "stepBack", Tr::tr("Step &back"), Qt::ALT | Qt::Key_Left, Game::Go,
        [this] { stepBy(editor(), -1, true); });
    add(menu, "stepForward", Tr::tr("Step f&orward"), Qt::ALT | Qt::Key_Right, Game::Go,
        [this] { stepBy(editor(), 1, true); });
    menu.addSeparator();
    addLineEdits(menu);
    menu.addSeparator();
    add(menu, "removeNumbers", Tr::tr("Remove &numbers"), {},
        commands::changeOnly<go::Diagram>(plainTitle(Tr::tr("Remove &numbers")), go::withoutNumbers), Game::Go);
    addSwitch(menu, "variationsFromOne", Tr::tr("Number &variations from 1"), Game::Go,
              &Settings::numbersVariationsFromOne, &Settings::setNumbersVariationsFromOne);
    menu.addSeparator();
    addSwitch(menu, "highlightMoves", Tr::tr("&Highlight the last chess move"), Game::Chess,
              &Settings::highlightsChessMoves, &Settings::setHighlightsChessMoves);
    addSwitch(menu, "captionMoves", Tr::tr("&Write chess moves into the caption"), Game::Chess,
              &Settings::captionsChessMoves, &Settings::setCaptionsChessMoves);
}

void MoveCommands::addSwitch(QMenu& menu, const char* name, const QString& title, Game game,
                             bool (Settings::*isOn)() const, void (Settings::*set)(bool)) {
    QAction* action = add(menu, name, title, {}, game, [=, this] { (settings().*set)(!(settings().*isOn)()); });
    action->setCheckable(true);
    action->setChecked((settings().*isOn)());
}

void MoveCommands::addLineEdits(QMenu& menu) {
    const auto addAtStep = [&](const char* name, const QString& title, const QKeySequence& key, int firstStep,
                               const std::function<Command(int)>& make) {
        add(menu, name, title, key, Game::Go, [=, this] {
            const std::optional<int> step = workspace().moves().chosenStep();
            if (step >= firstStep)
                runner().run(make(*step));
            else if (step)
                feedback().say(Tr::tr("Step to a move first, or point at its stone."));
        })->setStatusTip(Tr::tr("“This” is the move that you have stepped to, or the stone under the pointer."));
    };
    add(menu, "insertMoves", Tr::tr("&Insert moves after this"), Qt::CTRL | Qt::Key_J, Game::Go, [this] {
        workspace().moves().startInserting();
    })->setShortcuts({Qt::CTRL | Qt::Key_J, Qt::Key_Insert});
    addAtStep("deleteMove", Tr::tr("&Delete this move"), Qt::ALT | Qt::Key_Delete, 1,
              [this](int step) { return commands::removeMoves(document(), step - 1, 1); });
    addAtStep("deletePair", Tr::tr("Delete this move and its &reply"), ctrlShift | Qt::Key_J, 1,
              [this](int step) { return commands::removeMoves(document(), step - 1, 2); });
    addAtStep("deleteRest", Tr::tr("Delete moves &after this"), ctrlShift | Qt::Key_Delete, 0,
              [this](int step) { return commands::removeMoves(document(), step, std::nullopt); });
    menu.addSeparator();
    addAtStep("split", Tr::tr("&Split the diagram after this"), ctrlShift | Qt::Key_Return, 0,
              [this](int step) { return commands::splitAfter(document(), step); });
    add(menu, "join", Tr::tr("&Join with the follow-up"), {}, commands::joinWithNext(document()), Game::Go);
}

} // namespace boardmark
