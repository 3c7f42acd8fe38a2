#include "app/window/menus/chess_actions.h"

#include "model/chess/shaping.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"

#include <QMenu>

namespace boardmark {

void ChessActions::addViewTo(QMenu& menu) {
    add(menu, "uncrop", Tr::tr("Show the w&hole board"), {}, Needs::Diagram, [this] {
        const auto* position = std::get_if<chess::Diagram>(&editor().diagram());
        if (position && position->view)
            runner().run(commands::crop(position->squares.area()));
        else
            feedback().showStatus(Tr::tr("No square of this diagram is hidden."));
    });
}

void ChessActions::addSetupTo(QMenu& menu) {
    const auto flip = [](chess::Diagram diagram) {
        diagram.reversed = !diagram.reversed;
        return diagram;
    };
    Command flipping = commands::changeIfGame<chess::Diagram>(Tr::tr("Flip the view"), flip);
    flipping.editsCells = true;
    add(menu, "flip", Tr::tr("&Flip the view"), ctrlShift | Qt::Key_F, flipping, Game::Chess);
    menu.addSeparator();

    const auto setUp = [](const chess::Diagram& diagram) -> Result<Diagram> {
        if (const std::optional<chess::Diagram> start = chess::withStartPosition(diagram))
            return *start;
        return failure(Tr::tr("This board has no start position."));
    };
    add(menu, "startPosition", Tr::tr("&Start position"), Qt::CTRL | Qt::Key_Home,
        commands::changeIfGame<chess::Diagram>(Tr::tr("Start position"), setUp), Game::Chess);
}

void ChessActions::addMovesTo(QMenu& menu) {
    menu.addSeparator();
    add(menu, "replaceMove", Tr::tr("Re&place this chess move"), {}, Needs::Nothing, [this] {
        workspace().board().setFocus();
        workspace().gestures().chessGestures().startReplacing();
    })->setStatusTip(Tr::tr("The later moves, captions and diagrams follow."));
    addToggle(menu, "highlightMoves", Tr::tr("&Highlight the last chess move"), Game::Chess,
              &Settings::highlightsChessMoves, &Settings::setHighlightsChessMoves);
    addToggle(menu, "captionMoves", Tr::tr("&Write chess moves into the caption"), Game::Chess,
              &Settings::captionsChessMoves, &Settings::setCaptionsChessMoves);
}

} // namespace boardmark
