#include "app/window/menus/go_actions.h"

#include "app/editor/go_commands.h"
#include "app/editor/stepping.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"

#include <QInputDialog>
#include <QMenu>

namespace boardmark {

void GoActions::addMovesTo(QMenu& menu) {
    add(menu, "stepBack", Tr::tr("Step &back"), Qt::ALT | Qt::Key_Left, Needs::Nothing,
        [this] { stepBy(editor(), -1, true); });
    add(menu, "stepForward", Tr::tr("Step f&orward"), Qt::ALT | Qt::Key_Right, Needs::Nothing,
        [this] { stepBy(editor(), 1, true); });
    menu.addSeparator();
    addLineEdits(menu);
    menu.addSeparator();
    add(menu, "removeNumbers", Tr::tr("Remove &numbers"), {},
        commands::changeIfGame<go::Diagram>(plainTitle(Tr::tr("Remove &numbers")), go::withoutNumbers), Game::Go);
    addToggle(menu, "variationsFromOne", Tr::tr("Number &variations from 1"), Game::Go,
              &Settings::numbersVariationsFromOne, &Settings::setNumbersVariationsFromOne);
}

void GoActions::addLabelActionTo(QMenu& menu) {
    add(menu, "typeLabel", Tr::tr("&Label this point…"), Qt::SHIFT | Qt::Key_F2, Game::Go, [this] {
        const std::optional<Cell> cell = workspace().board().target();
        if (!cell)
            return feedback().showStatus(Tr::tr("Point at the board first, or move its cursor there."));
        bool isGiven = false;
        const QString text = QInputDialog::getText(&workspace(), Tr::tr("Label"), Tr::tr("Up to three characters:"),
                                                   QLineEdit::Normal, {}, &isGiven)
                                 .trimmed();
        const auto labelled = [=](const go::Diagram& diagram) -> Result<Diagram> {
            if (text.size() > go::Label::longest)
                return failure(Tr::tr("A label has up to three characters."));
            return diagram.points.contains(*cell) ? go::withLabel(diagram, *cell, text) : diagram;
        };
        if (isGiven)
            runner().run(commands::changeIfGame<go::Diagram>(Tr::tr("Label"), labelled));
    });
}

void GoActions::addExtendActionsTo(QMenu& menu) {
    const auto grow = [this](QMargins by) {
        runClearingSelection(commands::changeIfGame<go::Diagram>(
            Tr::tr("Extend the diagram"), [by](const go::Diagram& diagram) -> Result<Diagram> {
                const go::Diagram grown = go::reframed(diagram, diagram.points.area() + by);
                if (grown == diagram)
                    return failure(Tr::tr("The board ends there."));
                return grown;
            }));
    };
    add(menu, "growUp", Tr::tr("&Up"), Qt::CTRL | Qt::Key_Up, Game::Go, [=] { grow({0, 1, 0, 0}); });
    add(menu, "growRight", Tr::tr("&Right"), Qt::CTRL | Qt::Key_Right, Game::Go, [=] { grow({0, 0, 1, 0}); });
    add(menu, "growDown", Tr::tr("&Down"), Qt::CTRL | Qt::Key_Down, Game::Go, [=] { grow({0, 0, 0, 1}); });
    add(menu, "growLeft", Tr::tr("&Left"), Qt::CTRL | Qt::Key_Left, Game::Go, [=] { grow({1, 0, 0, 0}); });
    add(menu, "growAll", Tr::tr("To the &whole board"), ctrlShift | Qt::Key_K, Game::Go,
        [=] { grow(QMargins() + maxBoardSide); });
}

std::optional<int> GoActions::chosenStep() {
    return workspace().gestures().goGestures().chosenStep(workspace().board().target());
}

void GoActions::addLineEdits(QMenu& menu) {
    const auto addAtStep = [&](const char* name, const QString& title, const QKeySequence& key, int firstStep,
                               const std::function<Command(int)>& make) {
        add(menu, name, title, key, Game::Go, [=, this] {
            const std::optional<int> step = chosenStep();
            if (step >= firstStep)
                runner().run(make(*step));
            else if (step)
                feedback().showStatus(Tr::tr("Step to a move first, or point at its stone."));
        })->setStatusTip(Tr::tr("“This move” is the one that you have stepped to, or the stone under the pointer."));
    };
    add(menu, "insertMoves", Tr::tr("&Insert moves after this move"), Qt::CTRL | Qt::Key_J, Game::Go, [this] {
        if (const std::optional<int> step = chosenStep()) {
            workspace().board().setFocus();
            workspace().gestures().goGestures().startInserting(*step);
        }
    })->setShortcuts({Qt::CTRL | Qt::Key_J, Qt::Key_Insert});
    addAtStep("deleteMove", Tr::tr("&Delete this move"), Qt::ALT | Qt::Key_Delete, 1,
              [this](int step) { return commands::removeMoves(document(), step - 1, 1); });
    addAtStep("deletePair", Tr::tr("Delete this move and its repl&y"), ctrlShift | Qt::Key_J, 1,
              [this](int step) { return commands::removeMoves(document(), step - 1, 2); });
    addAtStep("deleteRest", Tr::tr("Delete everything &after this move"), ctrlShift | Qt::Key_Delete, 0,
              [this](int step) { return commands::removeMoves(document(), step, std::nullopt); });
    menu.addSeparator();
    addAtStep("split", Tr::tr("&Split the diagram after this move"), ctrlShift | Qt::Key_Return, 0,
              [this](int step) { return commands::splitAfter(document(), step); });
    add(menu, "join", Tr::tr("&Join with the follow-up diagram"), {}, commands::joinWithNext(document()), Game::Go);
}

} // namespace boardmark
