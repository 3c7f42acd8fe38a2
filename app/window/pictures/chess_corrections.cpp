#include "app/window/pictures/game_corrections.h"

#include "model/text/tr.h"

#include <algorithm>

namespace boardmark {
namespace {

CellChoiceGroups squareChoices(const pictures::CellContent& /*current*/) {
    CellChoiceGroups groups(1);
    groups.back().push_back({Tr::tr("Empty"), chess::Code()});
    for (const bool white : {true, false}) {
        groups.emplace_back();
        for (const char letter : std::string_view("kqrbnp")) {
            const chess::Code piece = chess::Code::piece(letter, white);
            const QString name = piece.description();
            groups.back().push_back({name.first(1).toUpper() + name.sliced(1), piece, chess::Tool{.code = piece}});
        }
    }
    return groups;
}

bool hasBlackAtBottom(const Diagram& diagram) {
    return std::get<chess::Diagram>(diagram).reversed;
}

/// Each piece stays where the picture shows it, so it gets the opposite square.
void swapBottomSide(pictures::Detection& detection) {
    auto& position = std::get<chess::Diagram>(detection.diagram);
    std::ranges::reverse(position.squares);
    position.reversed = !position.reversed;
    for (Cell& cell : detection.doubtful)
        cell = position.squares.area().bottomRight() - cell;
}

} // namespace

GameCorrections chessCorrections() {
    return {.game = Game::Chess,
            .gameName = Tr::tr("Chess"),
            .emptyBoard = chess::Diagram{.alignment = chess::usualAlignment},
            .choices = squareChoices,
            .options = {{Tr::tr("Black is at the bottom"), hasBlackAtBottom, swapBottomSide}}};
}

} // namespace boardmark
