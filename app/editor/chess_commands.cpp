#include "app/editor/chess_commands.h"

#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/chess/playing.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/mentions/chess_walk.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/moves/writing_moves.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/registry/mentions.h"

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

/// Reads an alternative to the move that leads to a node, in the document's letters or in English.
chess::ReadMove readBefore(const Mentions& mentions, int node, const QString& text) {
    const chess::PieceLetters& letters = *mentions.style.letters;
    return readMove(mentions.lines.positionOf(mentions.lines.parentOf(node)),
                    letters.coversWord(text) ? letters.inEnglish(text) : text);
}

/// A written move that leads to a diagram, follows from it, or else branches from its line.
std::optional<DiagramNode> placeOfMove(const Mentions& mentions, const DiagramNode& diagram, int ply,
                                       const QString& text) {
    const chess::Lines& lines = mentions.lines;
    std::optional<std::pair<int, DiagramNode>> best;
    for (int index = 0; index < std::ssize(mentions.all); ++index) {
        const int node = mentions.all[index].node;
        if (node == Mention::none || lines.plyOf(node) != ply + 1 ||
            readBefore(mentions, node, text).move != lines.moveOf(node))
            continue;
        const int rank = lines.leadsTo(node, diagram.node) ? 0 : lines.leadsTo(diagram.node, node) ? 1 : 2;
        if ((rank < 2 || lines.leadsTo(lines.parentOf(node), diagram.node)) && (!best || rank < best->first))
            best = {rank, {node, index}};
    }
    return best ? std::optional(best->second) : std::nullopt;
}

/// The selected moves that lead to a node, or only the last if there are many.
QString captionOf(const Mentions& mentions, const DiagramNode& place, TextRange selection) {
    constexpr qsizetype mostShown = 6;
    QStringList moves{chess::moveNameOf(mentions, place.node)};
    int node = place.node;
    for (int at = mentions.all[place.mention].previous;
         at != Mention::none && selection.touches(mentions.all[at].range.end - 1) &&
         mentions.all[at].node == mentions.lines.parentOf(node);
         at = mentions.all[at].previous)
        moves.prepend(chess::moveNameOf(mentions, node = mentions.all[at].node));
    moves = moves.size() > mostShown ? moves.last(1) : moves;
    for (qsizetype index = 1; index < moves.size(); ++index)
        moves[index] = moves[index].section(QStringLiteral("..."), -1);
    // An equals sign would name an argument of a wiki template.
    return chess::captionFor(moves.join(u' ').remove(u'='));
}

/// Nothing unless the text places all the selected moves.
std::optional<tl::expected<Diagram, Problem>> placedPosition(const Post& post, const Mentions& mentions,
                                                             TextRange moves) {
    const auto next =
        std::ranges::partition_point(post.spans, [&](const Span& span) { return span.range.end < moves.end; });
    const DiagramNode place = mentions.placeBefore(moves.end, static_cast<int>(next - post.spans.begin()));
    if (place.mention == Mention::none || mentions.all[place.mention].node != place.node)
        return std::nullopt;
    const int end = mentions.all[place.mention].range.end;
    const auto isUnplaced = [&](const Mention& mention) {
        return mention.kind == Mention::Kind::ChessMove && !mention.isPlaced() && mention.range.begin >= end &&
               mention.range.begin < moves.end;
    };
    const auto fault =
        std::ranges::find_if(mentions.problems, [&](const Problem& problem) { return moves.contains(problem.range); });
    if (fault != mentions.problems.end() && !moves.empty())
        return tl::unexpected(*fault);
    if ((!moves.empty() && end <= moves.begin) || std::ranges::any_of(mentions.all, isUnplaced))
        return std::nullopt;
    chess::Diagram diagram = mentions.lines.positionOf(place.node).diagram();
    diagram.footer = captionOf(mentions, place, moves);
    diagram.alignment = chess::usualAlignment;
    return diagram;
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
    command.plan = [inPlace = command, moves](const Post& post, const Selection& selection) {
        const int index = selection.front();
        if (const Span& span = post.spans[index]; !isQuoted(post, index))
            return takesMoves(span.reader(), span.range.in(post.text)) ? addMovesToGame(post, index, moves)
                                                                       : inPlace.plan(post, selection);
        return inPlace.change(startOf(post.parse(index).diagram)).and_then([&](const Diagram& played) {
            return insertFollowUp(post, index, played, index);
        });
    };
    return command;
}

Command replaceChessMove(const MoveReplacement& replacement) {
    return {Tr::tr("Replace a move"),
            [=](const Post& post, const Selection&) { return replaceMove(post, mentionsOf(post), replacement); }};
}

Command replaceChessMove(int ply, const QString& written, const QString& replacement) {
    const auto plan = [=](const Post& post, const Selection& selection) -> Result<Patch> {
        const Mentions mentions = mentionsOf(post);
        const DiagramNode& own = mentions.diagramNodes[selection.front()];
        if (own.node == Mention::none)
            return failure(Tr::tr("That is for chess diagrams only."));
        const QString number = chess::MoveStyle().numberOf(ply);
        const std::optional<DiagramNode> place = placeOfMove(mentions, own, ply, written);
        if (!place)
            return failure(Tr::tr("There is no move %1 in this line of play.").arg(number + written));
        const chess::ReadMove read = readBefore(mentions, place->node, replacement);
        if (read.outcome != chess::ReadMove::Outcome::Legal || !read.move)
            return failure(moveError(read.outcome, number + replacement));
        return replaceMove(post, mentions,
                           {place->node, *read.move, mentions.lines.leadsTo(place->node, own.node) ? own : *place});
    };
    return {.title = Tr::tr("Replace a move"), .plan = plan, .currentOnly = true};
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

tl::expected<Diagram, Problem> positionAfterMoves(const Post& post, const Mentions& mentions, TextRange moves) {
    if (const auto placed = placedPosition(post, mentions, moves))
        return *placed;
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
