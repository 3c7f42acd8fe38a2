#include "app/window/menus/diagram_commands.h"

#include "app/editor/arranging.h"
#include "app/io/markup.h"
#include "model/chess/setup.h"
#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/region.h"
#include "model/tr.h"
#include "parsers/registry.h"
#include "views/chess/chess_options.h"
#include "views/go/go_options.h"
#include "views/panels/new_diagram_dialog.h"

#include <QMenu>

namespace boardmark {
namespace {

constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

} // namespace

void DiagramCommands::addNewMenus(QMenu& menu) {
    QMenu& goMenu = *menu.addMenu(Tr::tr("New &Go diagram"));
    for (const int size : {19, 13, 9}) {
        add(goMenu, qPrintable(QStringLiteral("newGo%1").arg(size)), QStringLiteral("%1×%1").arg(size),
            size == go::defaultSize ? Qt::CTRL | Qt::Key_1 : QKeySequence(), Needs::Nothing, [=, this] {
                addEmpty(go::emptyBoard({size, size}));
            });
    }
    constexpr QSize full(go::defaultSize, go::defaultSize);
    add(goMenu, "newCorner", Tr::tr("&Corner"), {}, Needs::Nothing,
        [=, this] { addEmpty(emptyBoardPart(full, Qt::TopEdge | Qt::LeftEdge)); });
    add(goMenu, "newSide", Tr::tr("&Side"), {}, Needs::Nothing,
        [=, this] { addEmpty(emptyBoardPart(full, Qt::TopEdge)); });
    add(goMenu, "newGoOther", Tr::tr("&Other…"), {}, Needs::Nothing, [this] { addAskedFor(Game::Go); });

    QMenu& chessMenu = *menu.addMenu(Tr::tr("New c&hess diagram"));
    for (const chess::Board& board : usualBoards()) {
        const bool standard = board == chess::Board();
        add(chessMenu, standard ? "newChess" : "", boardTitle(board), standard ? Qt::CTRL | Qt::Key_2 : QKeySequence(),
            Needs::Nothing, [=, this] { addEmpty(emptyChessDiagram(board)); });
    }
    add(chessMenu, "newChessOther", Tr::tr("&Other…"), {}, Needs::Nothing, [this] { addAskedFor(Game::Chess); });
}

void DiagramCommands::addListCommandsTo(QMenu& menu) {
    addNewMenus(menu);
    add(menu, "followUp", Tr::tr("&Follow-up diagram"), Qt::CTRL | Qt::Key_Return, Needs::Go, [this] {
        editor().insert(markupOf(go::followUp(goDiagram()), {&editor().format()}).text, Tr::tr("Add a diagram"));
    });
    add(menu, "duplicate", Tr::tr("&Duplicate"), Qt::CTRL | Qt::Key_D, Needs::Diagram,
        [this] { editor().insert(editor().source(), Tr::tr("Add a diagram")); });
    add(menu, "delete", Tr::tr("De&lete"), ctrlShift | Qt::Key_D, Needs::Diagram,
        [this] { document().apply({removalOf(document().text(), editor().span())}, Tr::tr("Delete a diagram")); });
    menu.addSeparator();
    add(menu, "previous", Tr::tr("&Previous diagram"), Qt::CTRL | Qt::Key_PageUp, Needs::Diagram,
        [this] { workspace().goTo(editor().current() - 1); });
    add(menu, "next", Tr::tr("&Next diagram"), Qt::CTRL | Qt::Key_PageDown, Needs::Diagram,
        [this] { workspace().goTo(editor().current() + 1); });
    add(menu, "moveEarlier", Tr::tr("Move &earlier"), ctrlShift | Qt::Key_PageUp, Needs::Diagram,
        [this] { editor().move(editor().current(), editor().current() - 1); });
    add(menu, "moveLater", Tr::tr("Move l&ater"), ctrlShift | Qt::Key_PageDown, Needs::Diagram,
        [this] { editor().move(editor().current(), editor().current() + 1); });
    menu.addSeparator();
    QMenu& convertMenu = *menu.addMenu(Tr::tr("&Convert to"));
    for (const Format* format : allFormats()) {
        add(convertMenu, qPrintable("convertTo-" + format->id()), format->title(), {},
            format->game() == Game::Go ? Needs::Go : Needs::Chess,
            [=, this] { rewriteAs(*format, Tr::tr("Convert")); });
    }
    add(menu, "tidy", Tr::tr("&Tidy"), Qt::CTRL | Qt::Key_T, Needs::Diagram,
        [this] { rewriteAs(editor().format(), Tr::tr("Tidy")); });
}

void DiagramCommands::addGrowMenu(QMenu& menu) {
    QMenu& growMenu = *menu.addMenu(Tr::tr("&Grow"));
    const std::array names{"growUp", "growRight", "growDown", "growLeft"};
    const std::array titles{Tr::tr("&Up"), Tr::tr("&Right"), Tr::tr("&Down"), Tr::tr("&Left")};
    const std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (size_t i = 0; i < go::sides.size(); ++i) {
        add(growMenu, names[i], titles[i], Qt::CTRL | keys[i], Needs::Go, [this, side = go::sides[i]] {
            const QRect area = areaOf(editor().diagram());
            if (goDiagram().edges.testFlag(side))
                feedback().say(Tr::tr("The board ends there."));
            else
                reframe(area | area.translated(go::towards(side)), Tr::tr("Grow"));
        });
    }
    add(growMenu, "growAll", Tr::tr("To the &whole board"), ctrlShift | Qt::Key_K, Needs::Go, [this] {
        reframe(areaOf(editor().diagram()).adjusted(-maxBoardSide, -maxBoardSide, maxBoardSide, maxBoardSide),
                Tr::tr("Grow"));
    });
}

void DiagramCommands::addBoardCommandsTo(QMenu& menu) {
    add(menu, "crop", Tr::tr("&Crop"), Qt::CTRL | Qt::Key_K, Needs::Go, [this] {
        const QRect selection = editor().model().selection();
        reframe(selection.isEmpty() ? go::contentArea(goDiagram()) : selection, Tr::tr("Crop"));
    })->setStatusTip(Tr::tr("Crops to the selection, or else to the stones."));
    addGrowMenu(menu);
    menu.addSeparator();
    add(menu, "rotate", Tr::tr("&Rotate clockwise"), Qt::CTRL | Qt::Key_R, Needs::Diagram, [this] {
        change(Tr::tr("Rotate"),
               isGo() ? std::optional<Diagram>(go::rotatedClockwise(goDiagram()))
                      : chess::rotatedClockwise(chessDiagram()),
               Tr::tr("Only a square board can be rotated."));
    });
    const auto mirror = [this](Qt::Orientation along) {
        change(Tr::tr("Mirror"),
               std::visit([&](const auto& diagram) { return Diagram(mirrored(diagram, along)); }, editor().diagram()));
    };
    add(menu, "mirror", Tr::tr("&Mirror left and right"), Qt::CTRL | Qt::Key_M, Needs::Diagram,
        [=] { mirror(Qt::Horizontal); });
    add(menu, "mirrorVertically", Tr::tr("Mirror &top and bottom"), ctrlShift | Qt::Key_M, Needs::Diagram,
        [=] { mirror(Qt::Vertical); });
    add(menu, "swapColors", Tr::tr("S&wap colours"), Qt::CTRL | Qt::Key_I, Needs::Diagram, [this] {
        change(Tr::tr("Swap colours"),
               std::visit([](const auto& diagram) { return Diagram(withColorsSwapped(diagram)); }, editor().diagram()));
    });
    add(menu, "flip", Tr::tr("&Flip the view"), ctrlShift | Qt::Key_F, Needs::Chess, [this] {
        chess::Diagram flipped = chessDiagram();
        flipped.reversed = !flipped.reversed;
        change(Tr::tr("Flip the view"), flipped);
    });
    menu.addSeparator();
    add(menu, "startPosition", Tr::tr("&Start position"), Qt::CTRL | Qt::Key_Home, Needs::Chess, [this] {
        change(Tr::tr("Start position"), chess::withStartPosition(chessDiagram()),
               Tr::tr("This board has no start position."));
    });
    add(menu, "clear", Tr::tr("C&lear the board"), Qt::CTRL | Qt::Key_Delete, Needs::Diagram, [this] {
        change(Tr::tr("Erase"),
               withRegionCleared(editor().diagram(), areaOf(editor().diagram()), editor().toolContext().stars));
    });
    menu.addSeparator();
    add(menu, "stepBack", Tr::tr("Step &back"), Qt::ALT | Qt::Key_Left, Needs::Go,
        [this] { workspace().goOptions().stepBy(-1); });
    add(menu, "stepForward", Tr::tr("Step f&orward"), Qt::ALT | Qt::Key_Right, Needs::Go,
        [this] { workspace().goOptions().stepBy(1); });
    add(menu, "editCaption", Tr::tr("&Edit the caption"), Qt::Key_F2, Needs::Diagram,
        [this] { workspace().options().focusCaption(); });
}

void DiagramCommands::addEmpty(const Diagram& diagram) {
    if (editor().isUntouched())
        return editor().startWith(diagram);
    const Game game = gameOf(diagram);
    // Go diagrams follow the markup around them. A new chess diagram is a template, which alone can hold every board.
    const Format& format =
        editor().hasDiagram() && game == Game::Go && isGo() ? editor().format() : defaultFormat(game);
    editor().insert(markupOf(diagram, {&format}).text, Tr::tr("Add a diagram"));
}

void DiagramCommands::addAskedFor(Game game) {
    if (const std::optional<Diagram> diagram = askForNewDiagram(window(), game))
        addEmpty(*diagram);
}

void DiagramCommands::rewriteAs(const Format& format, const QString& title) {
    Markup markup = markupOf(editor().diagram(), {&format});
    // What could not be read is not in the diagram, and so would not be written again.
    for (const Problem& problem : document().entries()[editor().current()].problems)
        markup.losses += problem.message;
    for (const QString& extra : editor().format().extras(editor().source()))
        markup.losses += Tr::tr("“%1” is not part of the diagram, and would be removed.").arg(extra);
    feedback().confirmLosses(markup.losses, Tr::tr("Convert anyway"),
                             [=, this, target = &format] { editor().substitute(markup.text, *target, title); });
}

void DiagramCommands::reframe(QRect area, const QString& title) {
    editor().model().select({});
    change(title, go::reframed(goDiagram(), area));
}

void DiagramCommands::change(const QString& title, const std::optional<Diagram>& result, const QString& nothing) {
    if (result)
        editor().commit(*result, title);
    else
        feedback().say(nothing);
}

} // namespace boardmark
