#include "app/window/menus/chess_commands.h"

#include "model/chess/setup.h"
#include "model/text/tr.h"

#include <QMenu>

namespace boardmark {

void ChessCommands::addViewTo(QMenu& menu) {
    add(menu, "uncrop", Tr::tr("Show the w&hole board"), {}, Needs::Diagram, [this] {
        const auto* position = std::get_if<chess::Diagram>(&editor().diagram());
        if (position && position->view)
            runner().run(commands::crop(position->squares.area()));
        else
            feedback().say(Tr::tr("No square of this diagram is hidden."));
    });
}

void ChessCommands::addSetupTo(QMenu& menu) {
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

void ChessCommands::addMovesTo(QMenu& menu) {
    menu.addSeparator();
    addSwitch(menu, "highlightMoves", Tr::tr("&Highlight the last chess move"), Game::Chess,
              &Settings::highlightsChessMoves, &Settings::setHighlightsChessMoves);
    addSwitch(menu, "captionMoves", Tr::tr("&Write chess moves into the caption"), Game::Chess,
              &Settings::captionsChessMoves, &Settings::setCaptionsChessMoves);
}

} // namespace boardmark
