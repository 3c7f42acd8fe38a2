#include "model/variations/carrying.h"

#include "model/go/coordinates.h"
#include "model/go/play.h"
#include "model/tr.h"

#include <algorithm>
#include <map>

namespace boardmark::go {

namespace {

/// Of one point, which may lie outside the diagram that passes it on.
struct Difference {
    Cell cell;
    Point from;
    Point to;
};
using Differences = std::vector<Difference>;

/// Between the positions that the two reach with the first `count` moves of `before`.
Differences stonesChanged(const Diagram& before, const Diagram& after, int count) {
    const int last = count > 0 ? movesOf(before)[count - 1].number : -1;
    const std::vector<Move> moves = movesOf(after);
    const auto upTo = std::count_if(moves.begin(), moves.end(), [&](const Move& move) { return move.number <= last; });
    const Position was = positionAfter(before, count);
    const Position is = positionAfter(after, static_cast<int>(upTo));
    Differences differences;
    for (const Cell cell : CellsOf(before.points)) {
        if (was.at(cell) != is.at(cell))
            differences.push_back({cell, {.stone = was.at(cell)}, {.stone = is.at(cell)}});
    }
    return differences;
}

Differences marksChanged(const Diagram& before, const Diagram& after) {
    Differences differences;
    for (const Cell cell : CellsOf(before.points)) {
        Point from = before.points[cell];
        const Point& to = after.points[cell];
        if (from.isMove() || to.isMove() || (from.mark == to.mark && from.label == to.label && from.stone != to.stone))
            continue;
        if (from.stone != to.stone)
            from = {.stone = to.stone};
        if (from != to)
            differences.push_back({cell, from, to});
    }
    return differences;
}

Differences seenFrom(Differences differences, Cell offset) {
    for (Difference& difference : differences)
        difference.cell -= offset;
    return differences;
}

/// A diagram that has been dealt with, and what it passes on besides its own change.
struct Carrier {
    Diagram before;
    Diagram after;
    Differences unseen;
    Differences marks;
};

} // namespace

int followersAffected(const Change& change) {
    std::map<int, Differences> byCount;
    // For each follower, how it descends from the changed diagram itself.
    std::vector<Descent> origins;
    origins.reserve(change.followers.size());
    int affected = 0;
    for (const Follower& follower : change.followers) {
        Descent origin = follower.descent;
        if (origin.parent != change.index) {
            const auto parent =
                std::partition_point(change.followers.begin(), change.followers.end(),
                                     [&](const Follower& other) { return other.index < origin.parent; });
            origin = origins[parent - change.followers.begin()];
            origin.offset += follower.descent.offset;
        } else if (!byCount.contains(origin.after)) {
            byCount[origin.after] = stonesChanged(change.before, change.after, origin.after);
        }
        origins.push_back(origin);
        const Differences& differences = byCount[origin.after];
        const auto isShown = [&](const Difference& difference) {
            return QRect(origin.offset, follower.size).contains(difference.cell);
        };
        affected += std::any_of(differences.begin(), differences.end(), isShown) ? 1 : 0;
    }
    return affected;
}

Result<Revision> carried(const Change& change, Carry what, const std::function<Diagram(int)>& diagramAt) {
    std::map<int, Carrier> carriers;
    carriers[change.index] = {change.before,
                              change.after,
                              {},
                              what == Carry::Stones ? Differences() : marksChanged(change.before, change.after)};
    Revision revision{.focus = change.index};
    for (const Follower& follower : change.followers) {
        const Carrier& parent = carriers.at(follower.descent.parent);
        Differences stones = stonesChanged(parent.before, parent.after, follower.descent.after);
        stones.insert(stones.end(), parent.unseen.begin(), parent.unseen.end());

        Carrier own{.before = diagramAt(follower.index), .marks = seenFrom(parent.marks, follower.descent.offset)};
        Grid<Stone> start = Position(own.before).stones();
        for (const Difference& difference : seenFrom(stones, follower.descent.offset)) {
            if (!start.contains(difference.cell))
                own.unseen.push_back(difference);
            else if (start[difference.cell] == difference.from.stone)
                start[difference.cell] = difference.to.stone;
        }
        const Result<Replayed> replayed = withStart(own.before, start);
        if (!replayed)
            return failure(Tr::tr("Diagram %1: %2").arg(follower.index + 1).arg(replayed.error()));
        own.after = replayed->diagram;
        for (const Difference& mark : own.marks) {
            if (own.after.points.contains(mark.cell) && own.after.points[mark.cell] == mark.from)
                setPoint(own.after, mark.cell, mark.to);
        }
        if (own.after != own.before)
            revision.entries.push_back({follower.index, {own.after}, replayed->losses});
        carriers[follower.index] = std::move(own);
    }
    return revision;
}

} // namespace boardmark::go
