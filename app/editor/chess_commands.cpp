#include "app/editor/chess_commands.h"

#include "model/chess/overlays.h"
#include "model/chess/playing.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "parsers/editing/inserting.h"
#include "parsers/notation/moves/written_moves.h"

namespace boardmark::commands {

namespace {

Command chessOnly(const QString& title, const std::function<Result<Diagram>(const chess::Diagram&)>& changeOwn) {
    Command command = change(title, [changeOwn](const Diagram& diagram) -> Result<Diagram> {
        if (const auto* own = std::get_if<chess::Diagram>(&diagram))
            return changeOwn(*own);
        return failure(Tr::tr("That is for chess diagrams only."));
    });
    command.editsCells = true;
    return command;
}

Diagram startOf(const Diagram& diagram) {
    return rulesOf(diagram).positionAfter(diagram, 0);
}

chess::Diagram plainPosition(const chess::Diagram& diagram) {
    return std::get<chess::Diagram>(withoutCaptions(withoutMarks(Diagram(diagram))));
}

} // namespace

Command playChess(const QString& moves) {
    Command command = chessOnly(Tr::tr("Play a move"), [moves](const chess::Diagram& diagram) -> Result<Diagram> {
        const auto played = chess::playWritten(moves, {&diagram, 1});
        if (!played)
            return failure(played.error().message);
        return chess::withLastMove(played->diagram, std::nullopt);
    });
    command.plan = [inPlace = command](const Post& post, const Selection& selection) {
        const int index = selection.front();
        if (!isQuoted(post, index))
            return inPlace.plan(post, selection);
        return inPlace.change(startOf(post.parse(index).diagram)).and_then([&](const Diagram& played) {
            return insertFollowUp(post, index, played, index);
        });
    };
    return command;
}

Command toggleOverlays(const std::vector<chess::Overlay>& overlays) {
    return chessOnly(Tr::tr("Board edit"), [overlays](chess::Diagram diagram) -> Result<Diagram> {
        if (diagram.columns() != chess::boardSide || diagram.rows() != chess::boardSide)
            return failure(Tr::tr("Arrows and highlights are for the 8×8 board."));
        for (const chess::Overlay& overlay : overlays)
            diagram = chess::withOverlayToggled(diagram, overlay);
        return diagram;
    });
}

Command nextChessDiagram() {
    const auto plan = [](const Post& post, const Selection& selection) {
        const int index = selection.front();
        return insertFollowUp(post, index, startOf(post.parse(index).diagram), index);
    };
    return {.title = Tr::tr("Add a diagram"), .plan = plan, .currentOnly = true};
}

tl::expected<Diagram, Problem> positionAfterMoves(const Post& post, TextRange moves) {
    constexpr size_t mostTried = 8;
    const QStringView text = moves.in(post.text);
    std::vector<chess::Diagram> starts;
    for (int index = post.count() - 1; index >= 0 && starts.size() < mostTried; --index) {
        if (post.spans[index].range.end <= moves.begin && post.spans[index].format->game() == Game::Chess)
            starts.push_back(plainPosition(std::get<chess::Diagram>(post.parse(index).diagram)));
    }
    // A problem's solution also starts at move 1, so a diagram at move 1 is tried before the initial position.
    if (chess::mayOpenGame(text)) {
        const bool isProblem = !starts.empty() && starts.front().fenFields.endsWith(u" 1");
        const bool isNumbered = text.contains(u"1.");
        starts.insert(starts.begin() + ((isProblem || !isNumbered) && !starts.empty() ? 1 : 0),
                      chess::Position::start().diagram());
    }
    return chess::playWritten(text, starts)
        .map([](chess::PlayedMoves played) {
            played.diagram.footer = chess::captionFor(played.moves);
            played.diagram.alignment = chess::usualAlignment;
            return Diagram(played.diagram);
        })
        .map_error([&](const Problem& problem) { return problem.shifted(moves.begin); });
}

} // namespace boardmark::commands
