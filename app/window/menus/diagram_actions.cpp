#include "app/window/menus/diagram_actions.h"

#include "app/editor/chess_commands.h"
#include "app/editor/go_commands.h"
#include "app/window/menus/chess_actions.h"
#include "app/window/menus/go_actions.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/post/lines.h"
#include "parsers/registry/registry.h"
#include "views/board/board_view.h"
#include "views/controls/options_panel.h"
#include "views/games.h"
#include "views/panels/new_diagram_dialog.h"
#include "views/text/text_pane.h"

#include "parsers/editing/writing/formatting.h"
#include <QMenu>

namespace boardmark {

void DiagramActions::addTo(QMenu& menu) {
    for (const GameView& view : allGameViews())
        addNewMenu(*menu.addMenu(Tr::tr(view.newMenuTitle)), view);
    add(menu, "followUp", Tr::tr("&Follow-up diagram"), Qt::CTRL | Qt::Key_Return, Needs::Diagram, [this] {
        const bool isAdded =
            runner().run(commands::addFollowUp(document(), editor().diagram(), editor().model().step(),
                                               settings().numbersVariationsFromOne(), workspace().caret()));
        if (isAdded && workspace().centralView().isWriting()) {
            workspace().board().setFocus();
            workspace().centralView().revealCurrent();
        }
    });
    add(menu, "fromMoves", Tr::tr("From the chess &moves in the text"), Qt::Key_F4, Needs::Nothing, [this] {
        addFromMoves();
    })->setStatusTip(Tr::tr("Put the caret after a move in the text, or select moves."));
    add(menu, "duplicate", Tr::tr("&Duplicate"), Qt::CTRL | Qt::Key_D, commands::duplicate());
    add(menu, "delete", Tr::tr("De&lete"), ctrlShift | Qt::Key_D, commands::remove());
    menu.addSeparator();
    addMoves(menu);
    menu.addSeparator();

    QMenu& convertMenu = *menu.addMenu(Tr::tr("&Convert to"));
    convertMenu.menuAction()->setObjectName("convertTo");
    for (const Format* format : allFormats()) {
        add(convertMenu, qPrintable("convertTo-" + format->id()), format->title(), {}, format->game(), [=, this] {
            settings().rememberFormat(*format);
            runner().run(commands::convert(*format), Tr::tr("Convert anyway"));
        });
    }
    add(menu, "tidy", Tr::tr("&Tidy the markup"), Qt::CTRL | Qt::Key_T, commands::tidy());
}

void DiagramActions::addNewMenu(QMenu& menu, const GameView& view) {
    for (const BlankDiagram& blank : view.blanks())
        add(menu, blank.name, blank.title, blank.key, Needs::Nothing,
            [this, diagram = blank.diagram] { addEmpty(diagram); });
    menu.actions().constFirst()->setStatusTip(Tr::tr(view.newDialogTitle));
    add(menu, "", Tr::tr("&Other…"), {}, Needs::Nothing, [this, &view] {
        if (const std::optional<Diagram> diagram = askForNewDiagram(window(), view))
            addEmpty(*diagram);
    });
}

void DiagramActions::addMoves(QMenu& menu) {
    add(menu, "previous", Tr::tr("&Previous diagram"), Qt::CTRL | Qt::Key_PageUp, Needs::Diagram,
        [this] { workspace().goTo(editor().current() - 1); });
    add(menu, "next", Tr::tr("&Next diagram"), Qt::CTRL | Qt::Key_PageDown, Needs::Diagram,
        [this] { workspace().goTo(editor().current() + 1); });

    const auto withProse = [this](int step) { runner().shiftSelection(step); };
    add(menu, "moveEarlier", Tr::tr("Move &earlier"), ctrlShift | Qt::Key_PageUp, Needs::Diagram, [=] {
        withProse(-1);
    })->setStatusTip(Tr::tr("Moves the diagram together with its prose."));
    add(menu, "moveLater", Tr::tr("Move l&ater"), ctrlShift | Qt::Key_PageDown, Needs::Diagram, [=] {
        withProse(1);
    })->setStatusTip(Tr::tr("Moves the diagram together with its prose."));

    const auto alone = [this](int step) {
        if (const int to = editor().current() + step; to >= 0 && to < document().count()) {
            editor().select(editor().current());
            runner().run(commands::moveAlone(to));
        }
    };
    add(menu, "moveAloneEarlier", Tr::tr("Move earlier &without its prose"), Qt::CTRL | Qt::ALT | Qt::Key_PageUp,
        Needs::Diagram, [=] { alone(-1); });
    add(menu, "moveAloneLater", Tr::tr("Move later w&ithout its prose"), Qt::CTRL | Qt::ALT | Qt::Key_PageDown,
        Needs::Diagram, [=] { alone(1); });
}

void DiagramActions::addEmpty(const Diagram& diagram) {
    workspace().board().setFocus();
    if (editor().isUntouched())
        return workspace().startWith(diagram);
    // Losses do not matter for an empty board.
    runner().runIgnoringLosses(commands::addExcerpt(Tr::tr("Add a diagram"), {.passages = {{diagram}}},
                                                    workspace().caret(), workspace().formatWish()));
}

void DiagramActions::addFromMoves() {
    const TextRange moves = workspace().pane().selection();
    const tl::expected<Diagram, Problem> diagram =
        commands::positionAfterMoves(document().post(), *editor().mentions().current(), moves);
    if (moves.empty() && (!diagram || document().diagramAt(moves.end)))
        return feedback().showStatus(Tr::tr("Put the caret after a move in the text, or select moves."));
    if (!diagram) {
        workspace().pane().setErrorRange(diagram.error().range);
        return feedback().showStatus(diagram.error().message);
    }
    const bool isAdded = runner().run(commands::addExcerpt(
        Tr::tr("Add a diagram"), {.passages = {{.diagram = *diagram, .hasGeneratedCaption = true}}}, moves.end,
        workspace().formatWish()));
    // Writing goes on after the diagram.
    if (isAdded && moves.empty()) {
        const QString& text = document().text();
        const int end = editor().span().range.end;
        const bool endsItsLine = endsLine(text, end) && lineEnd(text, end) < text.size();
        emit editor().caretRequested(endsItsLine ? pastLineEnd(text, lineEnd(text, end)) : lineEnd(text, end));
    }
}

void DiagramActions::crop() {
    const QRect selection = editor().model().selection();
    const QRect area = selection.isEmpty() ? contentArea(editor().diagram()) : selection;
    const std::optional<Diagram> viewed = withView(editor().diagram(), area);
    if (!viewed || area == areaOf(*viewed) || editor().selection().size() > 1 ||
        editor().format().fit(*viewed).acceptable())
        return runClearingSelection(commands::crop(selection));
    feedback().offer(
        Tr::tr("This markup cannot show a part of a board with its own coordinates, but a picture can."),
        {{Tr::tr("Export that part…"),
          [this, area] {
              editor().model().select(area);
              emit exportOfSelectionRequested();
          }},
         {Tr::tr("Make the board smaller"), [this, selection] { runClearingSelection(commands::crop(selection)); }}});
    feedback().focusOffer();
}

void DiagramActions::editCaption() {
    workspace().board().setFocus();
    if (editor().format().holdsCaptions())
        return workspace().options().focusCaption(false);
    // It is written in the prose, and only the page shows where that is.
    workspace().centralView().showPage(true);
    workspace().board().setFocus();
    workspace().focusWords(Workspace::ChosenDiagram::Select);
    workspace().prose().run(Tr::tr("Caption"), writing::editCaption);
}

void DiagramActions::addBoardActionsTo(QMenu& menu, GoActions& go, ChessActions& chess) {
    add(menu, "crop", Tr::tr("&Crop"), Qt::CTRL | Qt::Key_K, Needs::Diagram, [this] {
        crop();
    })->setStatusTip(Tr::tr("Crops to the selection, or else to what is on the board."));
    chess.addViewTo(menu);
    go.addLabelActionTo(menu);
    go.addExtendActionsTo(*menu.addMenu(Tr::tr("E&xtend the diagram")));
    menu.addSeparator();

    add(menu, "rotate", Tr::tr("&Rotate clockwise"), Qt::CTRL | Qt::Key_R, commands::turn(1));
    add(menu, "mirror", Tr::tr("&Mirror left and right"), Qt::CTRL | Qt::Key_M, commands::mirror(Qt::Horizontal));
    add(menu, "mirrorVertically", Tr::tr("Mirror &top and bottom"), ctrlShift | Qt::Key_M,
        commands::mirror(Qt::Vertical));
    add(menu, "swapColors", Tr::tr("S&wap colours"), Qt::CTRL | Qt::Key_I, commands::swapColors());
    add(menu, "coordinates", Tr::tr("Show or hide coordi&nates"), Qt::CTRL | Qt::Key_L, Needs::Diagram,
        [this] { runner().run(commands::showCoordinates(!hasCoordinates(editor().diagram()))); });
    chess.addSetupTo(menu);
    add(menu, "clearMarks", Tr::tr("Clear m&arks"), ctrlShift | Qt::Key_L,
        commands::change(plainTitle(Tr::tr("Clear m&arks")),
                         [](const Diagram& diagram) { return withoutMarks(diagram); }));
    add(menu, "clear", Tr::tr("C&lear the board"), Qt::CTRL | Qt::Key_Delete, Needs::Diagram, [this] {
        const Diagram& diagram = editor().diagram();
        runner().change(withRegionCleared(diagram, areaOf(diagram), editor().toolContext().stars), Tr::tr("Erase"));
    });
    menu.addSeparator();

    add(menu, "editCaption", Tr::tr("&Edit the caption"), Qt::Key_F2, Needs::Diagram, [this] { editCaption(); });
}

} // namespace boardmark
