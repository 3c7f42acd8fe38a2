#include "model/go/variations/propagation.h"

#include "model/go/play.h"
#include "model/text/tr.h"

#include <algorithm>
#include <map>

namespace boardmark::go {

namespace {

/// A change at one point, which may lie outside the diagram that passes it on.
struct Difference {
    Cell cell;
    Point from;
    Point to;
};
using Differences = std::vector<Difference>;

/// The differences between the two positions after the first `count` moves of `before`.
Differences stonesChanged(const Diagram& before, const Diagram& after, int count) {
    const int last = count > 0 ? movesOf(before)[count - 1].number : -1;
    const std::vector<Move> moves = movesOf(after);
    const auto upTo = std::ranges::count_if(moves, [&](const Move& move) { return move.number <= last; });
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

int placeOf(std::span<const Relative> relatives, int index) {
    return static_cast<int>(std::ranges::lower_bound(relatives, index, {}, &Relative::index) - relatives.begin());
}

/// How a change to a diagram's initial stones affects its ancestors.
struct Trace {
    /// In the root's coordinates. For a moved stone, the old point comes first.
    Differences differences;
    /// For each affected ancestor: 0 if its initial stones change, or else the move (from 1) to relocate.
    std::vector<std::optional<int>> moves;
};

bool movesOneStone(const Differences& differences) {
    return differences.size() == 2 && differences[0].to.stone == Stone::None &&
           differences[1].from.stone == Stone::None && differences[0].from.stone == differences[1].to.stone;
}

/// Walks up the ancestors until a move played or captured one of the changed stones. If the edit only moved that stone,
/// the move is relocated.
Trace traceOf(const DiagramEdit& change) {
    const Relative* child = &change.relatives[placeOf(change.relatives, change.index)];
    Trace trace{seenFrom(stonesChanged(change.before, change.after, 0), -child->origin),
                std::vector<std::optional<int>>(change.relatives.size())};
    Differences& differences = trace.differences;
    std::stable_partition(differences.begin(), differences.end(),
                          [](const Difference& each) { return each.to.stone == Stone::None; });
    while (child->parentLink && !differences.empty()) {
        const ParentLink parentLink = *child->parentLink;
        const Relative& parent = change.relatives[parentLink.parent];
        const auto moveAt = [&](const Difference& difference) {
            return parent.history->lastChangeAt(difference.cell - parent.origin, parentLink.after);
        };
        if (std::ranges::any_of(differences, moveAt)) {
            if (movesOneStone(differences) && moveAt(differences[1]) == 0 &&
                QRect(parent.origin, parent.history->size()).contains(differences[1].cell))
                trace.moves[parentLink.parent] = moveAt(differences[0]);
            break;
        }
        trace.moves[parentLink.parent] = 0;
        child = &parent;
    }
    return trace;
}

/// A diagram that has been updated, with the differences outside its area that it passes on to its children.
struct UpdatedDiagram {
    Diagram before;
    Diagram after;
    Differences unseen;
    Differences marks;
    bool followsChange = false;
};

/// Changes the diagram's initial stones or, if `move` is not 0, the point of that move. Returns warnings.
Result<QStringList> correct(UpdatedDiagram& updated, const Differences& stones, int move) {
    MoveSequence play = moveSequenceOf(updated.before);
    for (const Difference& difference : move > 0 ? Differences() : stones) {
        if (!play.start.contains(difference.cell))
            updated.unseen.push_back(difference);
        else if (play.start[difference.cell] == difference.from.stone)
            play.start[difference.cell] = difference.to.stone;
    }
    if (move > 0)
        play.moves[move - 1].cell = stones.back().cell;
    const Result<ReplayResult> replayed = withCorrectedSequence(updated.before, play);
    if (!replayed) {
        updated.after = updated.before;
        updated.unseen = move > 0 ? Differences() : stones;
        return failure(replayed.error());
    }
    updated.after = replayed->diagram;
    for (const Difference& mark : updated.marks) {
        if (updated.after.points.contains(mark.cell) && updated.after.points[mark.cell] == mark.from)
            setPoint(updated.after, mark.cell, mark.to);
    }
    return replayed->losses;
}

} // namespace

std::vector<Relative> relativesOf(const PostTree& tree, int index) {
    const auto historyOf = [&](int diagram) {
        return std::static_pointer_cast<const StoneHistory>(tree.historyOf(diagram));
    };
    while (tree.parentLinkOf(index))
        index = tree.parentLinkOf(index)->parent;
    std::vector<Relative> relatives{{.index = index, .history = historyOf(index)}};
    for (const int descendant : tree.descendantsOf(index)) {
        ParentLink parentLink = *tree.parentLinkOf(descendant);
        parentLink.parent = placeOf(relatives, parentLink.parent);
        relatives.push_back(
            {descendant, parentLink, relatives[parentLink.parent].origin + parentLink.offset, historyOf(descendant)});
    }
    return relatives;
}

int relativesAffected(const DiagramEdit& change) {
    const int changed = placeOf(change.relatives, change.index);
    const Trace trace = traceOf(change);
    std::map<int, Differences> byCount;
    // What differs in the start of each relative.
    std::vector<const Differences*> inherited(change.relatives.size());
    int affected = 0;
    for (int place = 0; place < std::ssize(change.relatives); ++place) {
        const Relative& relative = change.relatives[place];
        const Differences*& differences = inherited[place];
        if (trace.moves[place]) {
            differences = &trace.differences;
        } else if (place == changed || !relative.parentLink) {
            continue;
        } else if (const ParentLink& parentLink = *relative.parentLink; parentLink.parent == changed) {
            if (!byCount.contains(parentLink.after))
                byCount[parentLink.after] = seenFrom(stonesChanged(change.before, change.after, parentLink.after),
                                                     -change.relatives[changed].origin);
            differences = &byCount[parentLink.after];
        } else if (parentLink.after >= trace.moves[parentLink.parent].value_or(0)) {
            differences = inherited[parentLink.parent];
        }
        const auto isShown = [&](const Difference& difference) {
            return QRect(relative.origin, relative.history->size()).contains(difference.cell);
        };
        affected += differences && std::ranges::any_of(*differences, isShown) ? 1 : 0;
    }
    return affected;
}

Result<Revision> propagateChange(const DiagramEdit& change, Propagation what,
                                 const std::function<Diagram(int)>& diagramAt) {
    const int changed = placeOf(change.relatives, change.index);
    const Trace trace = traceOf(change);
    std::map<int, UpdatedDiagram> updates;
    updates[changed] = {.before = change.before,
                        .after = change.after,
                        .marks =
                            what == Propagation::Stones ? Differences() : marksChanged(change.before, change.after),
                        .followsChange = true};
    Revision revision{.focus = change.index};
    for (int place = 0; place < std::ssize(change.relatives); ++place) {
        const Relative& relative = change.relatives[place];
        UpdatedDiagram own;
        Differences stones;
        if (trace.moves[place]) {
            stones = seenFrom(trace.differences, relative.origin);
        } else if (place != changed && relative.parentLink && updates.contains(relative.parentLink->parent)) {
            const UpdatedDiagram& parent = updates.at(relative.parentLink->parent);
            stones = stonesChanged(parent.before, parent.after, relative.parentLink->after);
            stones.insert(stones.end(), parent.unseen.begin(), parent.unseen.end());
            stones = seenFrom(stones, relative.parentLink->offset);
            own.marks = seenFrom(parent.marks, relative.parentLink->offset);
            own.followsChange = parent.followsChange;
        } else {
            continue;
        }
        own.before = diagramAt(relative.index);
        const Result<QStringList> losses = correct(own, stones, trace.moves[place].value_or(0));
        if (!losses && own.followsChange)
            return failure(Tr::tr("Diagram %1: %2").arg(relative.index + 1).arg(losses.error()));
        if (!losses)
            revision.entries.push_back(
                {relative.index, {own.before}, {Tr::tr("Left unchanged. %1").arg(losses.error())}});
        else if (own.after != own.before)
            revision.entries.push_back({relative.index, {own.after}, *losses});
        updates[place] = std::move(own);
    }
    return revision;
}

} // namespace boardmark::go
