#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "model/go/variations/move_line.h"
#include "model/text/tr.h"

#include <algorithm>
#include <map>
#include <span>

namespace boardmark::go {

namespace {

/// Moves the marks and lines of a removed diagram to a remaining one, whose upper left point is at `offset` in it.
QStringList inherit(Diagram& receiver, const Diagram& gone, Cell offset) {
    QStringList losses;
    const Diagram own = withoutMoves(gone);
    for (const Cell cell : CellsOf(own.points)) {
        const Point& point = gone.points[cell].isMove() ? gone.points[cell] : own.points[cell];
        if (point.mark == Mark::None && !point.label && !point.isShaded())
            continue;
        const Cell at = cell - offset;
        const bool isFree = receiver.points.contains(at) && !point.isMove() &&
                            receiver.points[at].stone == point.stone && !receiver.points[at].number &&
                            receiver.points[at].mark == Mark::None && !receiver.points[at].label;
        if (isFree)
            setPoint(receiver, at, point);
        else if (!receiver.points.contains(at) || receiver.points[at] != point)
            losses += Tr::tr("The mark at %1 is removed, since that point changes.").arg(placeName(gone, cell));
    }
    for (const Line& line : gone.lines) {
        if (receiver.points.contains(line.from - offset) && receiver.points.contains(line.to - offset))
            receiver.lines.push_back({line.kind, line.from - offset, line.to - offset, line.named});
        else
            losses += Tr::tr("The line from %1 to %2 loses an end, and is removed.")
                          .arg(placeName(gone, line.from), placeName(gone, line.to));
    }
    for (const Link& link : gone.links)
        losses += Tr::tr("The link to “%1” is removed.").arg(link.target);
    return losses;
}

} // namespace

/// Replays the moves and distributes them over the diagrams, one `Member::stretch` at a time.
class MoveLine::Layout {
public:
    explicit Layout(const MoveLine& line)
        : m_line(line), m_position(line.m_board), m_toPlay(line.m_members.front().play.firstColor),
          m_stars(std::ranges::any_of(line.m_members, [](const Member& member) { return usesStars(member.diagram); })) {
        m_revision.focus = line.m_members.front().index;
        m_number = line.m_members.front().play.firstNumber - 1;
    }

    Result<Revision> run() && {
        const std::vector<Member>& members = m_line.m_members;
        for (auto first = members.begin(); first != members.end();) {
            const auto end = std::find_if(first, members.end(),
                                          [&](const Member& member) { return member.stretch != first->stretch; });
            if (const Result<> done = layStretch({std::exchange(first, end), end}); !done)
                return failure(done.error());
        }
        listMoves();
        return std::move(m_revision);
    }

private:
    void listMoves() {
        bool isAnyChanged = false;
        for (const Member& member : m_line.m_members) {
            for (const Move& move : member.play.moves) {
                const auto laid = m_laid.find({member.index, move.number});
                const auto [diagram, number] = laid == m_laid.end() ? std::pair(-1, 0) : laid->second;
                m_revision.moves.push_back({member.index, move.number, diagram, number});
                isAnyChanged = isAnyChanged || diagram != member.index || number != move.number;
            }
        }
        if (!isAnyChanged)
            m_revision.moves.clear();
    }

    bool hasTurnsFor(const Member& member) const {
        return m_next < m_line.count() && m_line.m_turns[m_next].stretch == member.stretch;
    }

    Result<> layStretch(std::span<const Member> members) {
        for (const auto& [point, stone] : members.front().setUp)
            m_position.set(point, stone);
        for (const Member& member : members) {
            m_revision.entries.push_back({member.index});
            const bool showsPosition = &member == members.data() && member.play.moves.empty();
            if (!hasTurnsFor(member) && !showsPosition && &member != m_line.m_members.data()) {
                drop(member);
                continue;
            }
            Result<> done = addDiagram(member, member.diagram, member.restarts);
            // Added diagrams restart their numbering only if the line's follow-ups do.
            while (done && &member == &members.back() && hasTurnsFor(member)) {
                ++m_growth;
                done =
                    addDiagram(member, followUp(member.diagram), member.restarts && &member != m_line.m_members.data());
            }
            if (!done)
                return done;
        }
        return {};
    }

    void drop(const Member& member) {
        const auto receiver = std::find_if(m_revision.entries.rbegin(), m_revision.entries.rend(),
                                           [](const RevisedDiagram& entry) { return !entry.diagrams.empty(); });
        RevisedDiagram& entry = m_revision.entries.back();
        entry.losses =
            inherit(receiver->diagrams.back(), member.diagram, m_lastOrigin - member.origin - m_line.m_corner);
        entry.words = withoutMoves(member.diagram).caption;
        --m_growth;
    }

    static bool isTaken(const MoveSequence& play, std::optional<Cell> point) {
        return point && (play.start[*point] != Stone::None ||
                         std::ranges::any_of(play.moves, [&](const Move& move) { return move.cell == point; }));
    }

    /// Takes as many of the next moves as one diagram holds, in the coordinates of the whole board.
    Result<MoveSequence> takeMoves(const Member& member, bool restarts) {
        const Numbering& numbering = member.numbering;
        MoveSequence play{m_position.stones(),
                          {},
                          restarts ? member.play.firstNumber : m_number + 1,
                          restarts ? member.play.firstColor : m_toPlay};
        for (int number = play.firstNumber - 1; hasTurnsFor(member); ++m_next) {
            const Turn& turn = m_line.m_turns[m_next];
            number += 1 + turn.skipped;
            if (play.moves.empty() && !numbering.shows(number, turn.color))
                play.firstNumber = number = 1;
            const Move move{number, turn.color,
                            turn.point ? std::optional(*turn.point + m_line.m_corner) : std::nullopt};
            if (play.moves.empty() && (!restarts || (numbering.limit > 0 && turn.skipped >= numbering.limit)))
                play.firstNumber = number;
            const Stone opener = (number - play.firstNumber) % 2 == 0 ? turn.color : opposite(turn.color);
            const bool fits =
                numbering.limit == 0 || (number < play.firstNumber + numbering.limit && opener == play.firstColor);
            if (play.moves.empty())
                play.firstColor = opener;
            else if (!fits || turn.startsDiagram || !numbering.admits(number, move.color, isTaken(play, move.cell)))
                break;

            const Move asShown{turn.index < 0 ? number : turn.shown, move.color, move.cell};
            if (const std::optional<QString> fault = moveError(m_position, asShown, m_line.m_board);
                fault && !turn.wasIllegal)
                return failure(*fault);
            m_position.play(move.cell, move.color);
            play.moves.push_back(move);
            m_laid[{turn.index, turn.shown}] = {member.index + m_growth, number};
            m_number = number;
            m_toPlay = opposite(move.color);
            if (m_next == m_line.m_edited)
                m_revision.focus = member.index + m_growth;
        }
        return play;
    }

    Result<> addDiagram(const Member& member, Diagram frame, bool restarts) {
        Result<MoveSequence> play = takeMoves(member, restarts);
        if (!play)
            return failure(play.error());

        // A move outside the cropped area enlarges it.
        const Cell origin = member.origin + m_line.m_corner;
        QRect area = frame.points.area().translated(origin);
        for (const Move& move : play->moves) {
            if (move.cell && !area.contains(*move.cell))
                area |= QRect(*move.cell, *move.cell).adjusted(-1, -1, 1, 1) & m_line.m_board.points.area();
        }
        if (area.size() != frame.points.area().size())
            frame = reframed(frame, area.translated(-origin));
        if (area.size() != frame.points.area().size())
            return failure(Tr::tr("Diagram %1 shows too little of the board for its new moves.").arg(member.index + 1));

        const Grid<Stone> whole = std::exchange(play->start, {area.width(), area.height()});
        for (const Cell cell : CellsOf(play->start))
            play->start[cell] = whole[cell + area.topLeft()];
        for (Move& move : play->moves)
            move.cell = move.cell ? std::optional(*move.cell - area.topLeft()) : std::nullopt;
        m_lastOrigin = area.topLeft();
        // A diagram that shows a star point as plain grid does not use stars, whatever the others do.
        const bool stars = usesStars(frame) || (m_stars && coversItsStars(frame));
        return withMoveSequence(frame, *play, stars).map([&](const ReplayResult& replayed) {
            m_revision.entries.back().diagrams.push_back(replayed.diagram);
            m_revision.entries.back().losses += replayed.losses;
        });
    }

    static bool coversItsStars(const Diagram& diagram) {
        const Cell origin = originOf(diagram);
        for (const Cell cell : CellsOf(diagram.points)) {
            if (diagram.points[cell] == Point() && isStarPoint(boardSize(diagram), origin + cell))
                return false;
        }
        return true;
    }

    const MoveLine& m_line;
    Position m_position;
    Stone m_toPlay;
    bool m_stars;
    Revision m_revision;
    /// The new diagram and number of each move, by its old ones.
    std::map<std::pair<int, int>, std::pair<int, int>> m_laid;
    int m_next = 0;
    /// The number of the last move that was laid out.
    int m_number = 0;
    /// The number of diagrams added so far, less those removed.
    int m_growth = 0;
    Cell m_lastOrigin;
};

Result<Revision> MoveLine::laidOut() const {
    return Layout(*this).run();
}

} // namespace boardmark::go
