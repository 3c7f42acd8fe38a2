#include "model/go/variations/move_line.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::go {

Result<MoveLine> MoveLine::of(std::vector<Part> parts) {
    MoveLine line;
    for (Part& part : parts) {
        const std::vector<Move>& moves = part.play.moves;
        const auto twice =
            std::ranges::adjacent_find(moves, [](const Move& a, const Move& b) { return a.number == b.number; });
        if (twice != moves.end())
            return failure(Tr::tr("Diagram %1 has two moves numbered %2.").arg(part.index + 1).arg(twice->number));
        line.m_members.push_back({std::move(part)});
    }
    line.makeBoard();
    line.readMoves();
    return line;
}

void MoveLine::makeBoard() {
    QRect all;
    for (const Member& member : m_members)
        all |= member.diagram.points.area().translated(member.origin);
    m_corner = -all.topLeft();
    m_board = {.points = {all.width(), all.height()}, .size = m_members.front().diagram.size};
    for (auto member = m_members.rbegin(); member != m_members.rend(); ++member) {
        m_board.edges |= member->diagram.edges;
        for (const Cell cell : CellsOf(member->diagram.points)) {
            const Point& point = member->diagram.points[cell];
            m_board.points[cell + member->origin + m_corner] = {
                .stone = member->play.start[cell], .ground = point.ground, .closed = point.closed};
        }
    }
}

void MoveLine::readMoves() {
    Position position(m_board);
    int last = 0;
    const Member* previous = nullptr;
    for (Member& member : m_members) {
        for (const Cell cell : CellsOf(member.play.start)) {
            if (const Cell point = cell + member.origin + m_corner; position.at(point) != member.play.start[cell]) {
                member.setUp.emplace_back(point, member.play.start[cell]);
                position.set(point, member.play.start[cell]);
            }
        }
        const MoveSequence& play = member.play;
        member.restarts =
            !previous || (play.moves.empty() ? play.firstNumber != last + 1 : play.moves.front().number <= last);
        if (previous) {
            const MoveSequence& before = previous->play;
            bool flows =
                previous->numbering.limit > 0 && !before.moves.empty() && !play.moves.empty() && member.setUp.empty();
            if (flows) {
                const int number = member.restarts ? last + 1 : play.moves.front().number;
                const bool alternates =
                    ((number - last) % 2 == 0) == (play.moves.front().color == before.moves.back().color);
                flows = number >= before.firstNumber + previous->numbering.limit || (!alternates && !member.restarts);
            }
            member.stretch = previous->stretch + (flows ? 0 : 1);
        }
        if (member.restarts && (!previous || !play.moves.empty()))
            last = play.firstNumber - 1;
        for (const Move& move : play.moves) {
            const auto point = move.cell ? std::optional(*move.cell + member.origin) : std::nullopt;
            const Move onBoard{move.number, move.color, point ? std::optional(*point + m_corner) : std::nullopt};
            m_turns.push_back({move.color, point, member.stretch, move.number - std::exchange(last, move.number) - 1,
                               move.number, member.index, moveError(position, onBoard, m_board).has_value()});
            position.play(onBoard.cell, move.color);
        }
        previous = &member;
    }
}

const MoveLine::Member& MoveLine::memberAt(int index) const {
    return *std::ranges::find(m_members, index, &Member::index);
}

int MoveLine::startOf(int index) const {
    return static_cast<int>(std::ranges::count_if(m_turns, [&](const Turn& turn) { return turn.index < index; }));
}

std::optional<int> MoveLine::placeOf(int number, int index) const {
    std::optional<int> found;
    for (int place = 0; place < count(); ++place) {
        if (m_turns[place].shown == number && (!found || m_turns[*found].index < index))
            found = place;
    }
    return found;
}

std::optional<Cell> MoveLine::pointNamed(QStringView name, int index) const {
    if (const std::optional<Cell> cell = placeNamed(memberAt(index).diagram, name))
        return pointOf(*cell, index);
    const std::optional<Cell> point = go::pointNamed(m_board, name);
    return point ? std::optional(*point - m_corner) : std::nullopt;
}

void MoveLine::insert(int place, const std::vector<std::optional<Cell>>& points) {
    Turn turn{m_members.back().play.firstColor, {}, m_members.back().stretch};
    if (place > 0)
        turn = {opposite(m_turns[place - 1].color), {}, m_turns[place - 1].stretch};
    if (place < count()) {
        Turn& next = m_turns[place];
        turn.stretch = next.stretch;
        turn.color = place == 0 || next.skipped > 0 ? next.color : turn.color;
        turn.skipped = std::exchange(next.skipped, 0);
    }
    std::vector<Turn> added;
    for (const std::optional<Cell> point : points) {
        turn.point = point;
        added.push_back(turn);
        turn = {opposite(turn.color), {}, turn.stretch};
    }
    m_turns.insert(m_turns.begin() + place, added.begin(), added.end());
    m_edited = place + static_cast<int>(points.size()) - 1;
}

void MoveLine::remove(int place, int count) {
    const int skipped = m_turns[place].skipped;
    const auto next = m_turns.erase(m_turns.begin() + place, m_turns.begin() + place + count);
    if (next != m_turns.end())
        next->skipped += skipped;
    m_edited = std::min(place, this->count() - 1);
}

void MoveLine::relocate(int place, Cell point) {
    m_turns[place].point = point;
    m_turns[place].wasIllegal = false;
    m_edited = place;
}

void MoveLine::cutBefore(int place) {
    m_turns[place].startsDiagram = true;
    m_edited = place;
}

void MoveLine::join() {
    for (Member& member : m_members)
        member.stretch = 0;
    for (Turn& turn : m_turns)
        turn.stretch = 0;
}

} // namespace boardmark::go
