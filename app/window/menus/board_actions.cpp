#include "app/window/menus/board_actions.h"

#include "app/window/menus/chess_actions.h"
#include "app/window/menus/go_actions.h"
#include "model/games/region.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "views/controls/options_panel.h"

#include <QMenu>

namespace boardmark {

void BoardActions::addTo(QMenu& menu, GoActions& go, ChessActions& chess) {
    add(menu, "crop", Tr::tr("&Crop"), Qt::CTRL | Qt::Key_K, Needs::Diagram, [this] {
        runClearingSelection(commands::crop(editor().model().selection()));
    })->setStatusTip(Tr::tr("Crops to the selection, or else to what is on the board."));
    chess.addViewTo(menu);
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

    add(menu, "editCaption", Tr::tr("&Edit the caption"), Qt::Key_F2, Needs::Diagram,
        [this] { workspace().options().focusCaption(); });
}

} // namespace boardmark
