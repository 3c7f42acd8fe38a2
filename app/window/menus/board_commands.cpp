#include "app/window/menus/board_commands.h"

#include "model/chess/setup.h"
#include "model/go/shaping.h"
#include "model/region.h"
#include "model/rules.h"
#include "model/shaping.h"
#include "views/controls/options_panel.h"

#include <QMenu>

namespace boardmark {

void BoardCommands::addTo(QMenu& menu) {
    add(menu, "crop", Tr::tr("&Crop"), Qt::CTRL | Qt::Key_K, Needs::Diagram, [this] {
        reframe(commands::crop(editor().model().selection()));
    })->setStatusTip(Tr::tr("Crops to the selection, or else to what is on the board."));
    add(menu, "uncrop", Tr::tr("Show the w&hole board"), {}, Needs::Diagram, [this] {
        const auto* position = std::get_if<chess::Diagram>(&editor().diagram());
        if (position && position->view)
            runner().run(commands::crop(position->squares.area()));
        else
            feedback().say(Tr::tr("No square of this diagram is hidden."));
    });
    addGrowMenu(*menu.addMenu(Tr::tr("&Grow")));
    menu.addSeparator();

    add(menu, "rotate", Tr::tr("&Rotate clockwise"), Qt::CTRL | Qt::Key_R, commands::turn(1));
    add(menu, "mirror", Tr::tr("&Mirror left and right"), Qt::CTRL | Qt::Key_M, commands::mirror(Qt::Horizontal));
    add(menu, "mirrorVertically", Tr::tr("Mirror &top and bottom"), ctrlShift | Qt::Key_M,
        commands::mirror(Qt::Vertical));
    add(menu, "swapColors", Tr::tr("S&wap colours"), Qt::CTRL | Qt::Key_I, commands::swapColors());
    add(menu, "coordinates", Tr::tr("Show or hide coordi&nates"), Qt::CTRL | Qt::Key_L, Needs::Diagram,
        [this] { runner().run(commands::showCoordinates(!hasCoordinates(editor().diagram()))); });
    addChessCommands(menu);
    add(menu, "clearMarks", Tr::tr("Clear m&arks"), ctrlShift | Qt::Key_L,
        commands::change(plainTitle(Tr::tr("Clear m&arks")),
                         [](const Diagram& diagram) { return withoutMarks(diagram); }));
    add(menu, "clear", Tr::tr("C&lear the board"), Qt::CTRL | Qt::Key_Delete, Needs::Diagram, [this] {
        const Diagram& diagram = editor().diagram();
        runner().change(withRegionCleared(diagram, areaOf(diagram), editor().toolContext().stars), Tr::tr("Erase"));
    });
    menu.addSeparator();

    add(menu, "editCaption", Tr::tr("&Edit the caption"), Qt::Key_F2, Needs::Diagram,
        [this] { workspace().options().focusCaption(); });
}

void BoardCommands::addGrowMenu(QMenu& menu) {
    const auto grow = [this](QMargins by) {
        reframe(commands::changeOnly<go::Diagram>(Tr::tr("Grow"), [by](const go::Diagram& diagram) -> Result<Diagram> {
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

void BoardCommands::addChessCommands(QMenu& menu) {
    const auto flip = [](chess::Diagram diagram) {
        diagram.reversed = !diagram.reversed;
        return diagram;
    };
    Command flipping = commands::changeOnly<chess::Diagram>(Tr::tr("Flip the view"), flip);
    flipping.corrects = true;
    add(menu, "flip", Tr::tr("&Flip the view"), ctrlShift | Qt::Key_F, flipping, Game::Chess);
    menu.addSeparator();

    const auto setUp = [](const chess::Diagram& diagram) -> Result<Diagram> {
        if (const std::optional<chess::Diagram> start = chess::withStartPosition(diagram))
            return *start;
        return failure(Tr::tr("This board has no start position."));
    };
    add(menu, "startPosition", Tr::tr("&Start position"), Qt::CTRL | Qt::Key_Home,
        commands::changeOnly<chess::Diagram>(Tr::tr("Start position"), setUp), Game::Chess);
}

void BoardCommands::reframe(const Command& command) {
    editor().model().select({});
    runner().run(command);
}

} // namespace boardmark
