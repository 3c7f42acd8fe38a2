#include "model/go/play.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::go {

namespace {

/// The stone and number that each point shows. Passes and moves on occupied points go to `noted`.
Grid<Point> pictureOf(const MoveSequence& play, std::vector<Note>& noted) {
    Grid<Point> picture(play.start.columns(), play.start.rows());
    for (const Cell cell : CellsOf(picture))
        picture[cell].stone = play.start[cell];
    for (const Move& move : play.moves) {
        if (move.cell && picture[*move.cell].stone == Stone::None)
            picture[*move.cell] = {.stone = move.color, .number = move.number};
        else
            noted.push_back({move.number, move.cell});
    }
    return picture;
}

void carryLinks(const Diagram& before, ReplayResult& after) {
    std::vector<Link> links;
    for (Link link : before.links) {
        const auto cell = std::ranges::find(before.points, link.symbol) - before.points.begin();
        if (link.symbol.isMove() && cell < before.points.end() - before.points.begin()) {
            link.symbol = after.diagram.points.begin()[cell];
            if (!link.symbol.isMove()) {
                after.losses += Tr::tr("The link to “%1” is removed.").arg(link.target);
                continue;
            }
        }
        links.push_back(link);
    }
    after.diagram.links = links;
}

} // namespace

MoveSequence moveSequenceOf(const Diagram& diagram) {
    return {Position(diagram).stones(), movesOf(diagram), diagram.firstNumber, diagram.firstColor};
}

Result<ReplayResult> withMoveSequence(const Diagram& diagram, const MoveSequence& play, bool stars) {
    ReplayResult result{diagram};
    Diagram& changed = result.diagram;
    if (play.moves.empty() || play.moves != movesOf(diagram)) {
        changed.firstNumber = play.firstNumber;
        changed.firstColor = play.firstColor;
    }

    const std::vector<Note> oldNotes = notesForMoves(diagram);
    std::vector<Note> noted;
    const Grid<Point> picture = pictureOf(play, noted);
    for (const Cell cell : CellsOf(picture)) {
        const Point& was = diagram.points[cell];
        Point wanted = picture[cell];
        if (was.stone == wanted.stone && was.isMove() == wanted.isMove()) {
            changed.points[cell].number = was.isMove() ? wanted.number : was.number;
            continue;
        }
        const bool servesNote = std::ranges::any_of(
            oldNotes, [&](const Note& note) { return note.cell == cell && note.mark != Mark::None; });
        if ((was.mark != Mark::None && !servesNote) || was.label || (was.number && !was.isMove()))
            result.losses +=
                Tr::tr("The mark at %1 is removed, since that point changes.").arg(placeName(diagram, cell));
        setPoint(changed, cell, wanted.stone == Stone::None ? emptyPoint(diagram, cell, stars) : wanted);
    }
    carryLinks(diagram, result);

    if (oldNotes.size() != noted.size() || movesOf(changed) != play.moves)
        replaceNotes(changed, oldNotes, noted);
    if (movesOf(changed) != play.moves)
        return failure(Tr::tr("The caption “%1” would be misread as a note about moves.").arg(changed.caption));
    return result;
}

std::optional<QString> moveError(const Position& position, const Move& move, const Diagram& board) {
    if (!move.cell)
        return std::nullopt;
    const auto about = [&](const QString& message) {
        return message.arg(move.number).arg(placeName(board, *move.cell));
    };
    switch (position.legality(*move.cell, move.color)) {
    case Position::Legality::Occupied: return about(Tr::tr("Move %1 at %2 would be on an occupied point."));
    case Position::Legality::Suicide: return about(Tr::tr("Move %1 at %2 would have no liberties."));
    case Position::Legality::Ko: return about(Tr::tr("Move %1 at %2 would retake the ko at once."));
    case Position::Legality::Legal: break;
    }
    return std::nullopt;
}

Result<ReplayResult> withCorrectedSequence(const Diagram& diagram, const MoveSequence& play) {
    const std::vector<Move> old = movesOf(diagram);
    Position before(diagram);
    Position after(diagram);
    for (const Cell cell : CellsOf(play.start))
        after.set(cell, play.start[cell]);
    for (size_t index = 0; index < old.size(); ++index) {
        const Move& move = play.moves[index];
        if (const std::optional<QString> fault = moveError(after, move, diagram);
            fault && !moveError(before, old[index], diagram))
            return failure(*fault);
        before.play(old[index].cell, old[index].color);
        after.play(move.cell, move.color);
    }
    return withMoveSequence(diagram, play, usesStars(diagram));
}

} // namespace boardmark::go
