#include "app/editor/go_commands.h"

#include "app/editor/document/document.h"
#include "model/games/rules.h"
#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/revising.h"

#include <algorithm>

namespace boardmark::commands {

namespace {

using LineEdit = std::function<Result<>(go::MoveLine& line, int current)>;
using NarrowLine = std::function<void(LineWithVariations& related, int current)>;

Result<> checkIsGo(const Post& post, int index) {
    return post.spans[index].format->game() == Game::Go ? Result<>() : failure(Tr::tr("That is for Go diagrams only."));
}

/// `narrow` narrows the edit to a part of the line.
Command lineCommand(const Document& document, const QString& title, const LineEdit& edit,
                    const NarrowLine& narrow = {}) {
    const auto plan = [&document, edit, narrow](const Post& post, const Selection& selection) {
        const int current = selection.front();
        LineWithVariations related = document.moveTree().lineWithVariationsOf(current);
        if (narrow)
            narrow(related, current);
        return checkIsGo(post, current)
            .and_then([&] {
                std::vector<go::MoveLine::Part> parts = partsOf(post, related);
                parts.front().play = go::moveSequenceOf(
                    std::get<go::Diagram>(document.withInheritedTurn(parts.front().index, parts.front().diagram)));
                return go::MoveLine::of(std::move(parts));
            })
            .and_then([&](go::MoveLine line) {
                return edit(line, current).and_then([&] { return patchLine(post, line, related.variations); });
            });
    };
    return {.title = title, .plan = plan, .currentOnly = true};
}

/// Keeps the current diagram and the next `more`, for edits that change no position and so affect no variation.
void keepFrom(LineWithVariations& related, int current, size_t more) {
    std::erase_if(related.line, [&](const LineWithVariations::Member& member) { return member.index < current; });
    related.line.resize(std::min(related.line.size(), more + 1));
    related.variations.clear();
}

Result<int> placeOfMove(const go::MoveLine& line, int number, int current) {
    if (const std::optional<int> place = line.placeOf(number, current))
        return *place;
    return failure(Tr::tr("There is no move %1 in this line of play.").arg(number));
}

Result<> insertNamed(go::MoveLine& line, int place, const QStringList& moves, int current) {
    std::vector<std::optional<Cell>> points;
    for (const QString& name : moves) {
        points.push_back(line.pointNamed(name, current));
        if (!points.back() && name.compare(u"pass", Qt::CaseInsensitive) != 0)
            return failure(Tr::tr("“%1” is not on this board.").arg(name));
    }
    line.insert(place, points);
    return {};
}

Result<Patch> insertBranch(const PostTree& tree, const Post& post, int index, const Diagram& diagram, int step,
                           int caret = 0) {
    const std::vector<int> line = tree.lineOf(index);
    int last = index;
    if (step < tree.moveCount(index) || line.back() != index) {
        const std::vector<int> followers = tree.descendantsOf(line.front());
        last = line.back();
        while (std::binary_search(followers.begin(), followers.end(), last + 1))
            ++last;
    }
    return insertFollowUp(post, last, diagram, index, caret);
}

/// A new diagram that continues `whole` with `moves`.
Result<Diagram> continued(Diagram whole, const QStringList& moves) {
    const Rules& rules = rulesOf(whole);
    Diagram next = rules.positionAfter(whole, rules.moveCount(whole));
    for (const QString& text : moves) {
        // Only `whole` has the history needed to detect a ko.
        const Result<Move> move = rules.readMove(whole, text);
        if (!move)
            return failure(move.error());
        whole = rules.play(whole, *move);
        next = rules.play(next, *move);
    }
    return next;
}

/// The first diagram from `index` along its line that has room for another move, or else the last.
int firstWithRoom(const Document& document, int index) {
    const PostTree& tree = document.moveTree();
    const auto isFull = [&] {
        const int limit = document.spans()[index].format->moveLimit();
        return limit > 0 && tree.moveCount(index) >= limit;
    };
    while (isFull() && tree.nextOf(index))
        index = *tree.nextOf(index);
    return index;
}

} // namespace

std::vector<go::MoveLine::Part> partsOf(const Post& post, const LineWithVariations& related) {
    std::vector<go::MoveLine::Part> parts;
    for (const LineWithVariations::Member& member : related.line) {
        const auto diagram = std::get<go::Diagram>(post.parse(member.index).diagram);
        parts.push_back({member.index, diagram, go::moveSequenceOf(diagram), member.origin,
                         post.spans[member.index].format->numbering()});
    }
    return parts;
}

Result<Patch> patchLine(const Post& post, const go::MoveLine& line, const std::vector<int>& variations) {
    Result<go::Revision> revision = line.laidOut();
    if (!revision)
        return failure(revision.error());
    std::vector<SharedHistory> parts;
    for (const go::RevisedDiagram& entry : revision->entries) {
        for (const go::Diagram& diagram : entry.diagrams)
            parts.push_back(historyOf(diagram));
    }
    return reviseDiagrams(post, *revision).map([&](Patch patch) {
        for (const int index : variations) {
            const SharedHistory variation = historyOf(post.parse(index).diagram);
            if (std::ranges::none_of(parts, [&](const SharedHistory& part) {
                    return variation->findParentLink(*part, true).has_value();
                }))
                patch.losses.push_back({post.spans[index].range, Severity::Warning,
                                        Tr::tr("Diagram %1 no longer follows from this line of play.").arg(index + 1)});
        }
        return patch;
    });
}

Command addBranch(const Document& document, const QString& title, const Diagram& diagram, int step, int caret) {
    const auto plan = [&document, diagram, step, caret](const Post& post, const Selection& selection) {
        return insertBranch(document.moveTree(), post, selection.front(), diagram, step, caret);
    };
    return {.title = title, .plan = plan, .currentOnly = true};
}

Command addFollowUp(const Document& document, const Diagram& current, std::optional<int> step, bool fromOne,
                    int caret) {
    const int count = step.value_or(moveCount(current));
    Diagram next = rulesOf(current).positionAfter(current, count);
    if (fromOne && count < moveCount(current))
        std::get<go::Diagram>(next).firstNumber = 1;
    return addBranch(document, Tr::tr("Add a diagram"), next, count, caret);
}

Command branchAfterMove(const Document& document, std::optional<int> number) {
    const auto plan = [&document, number](const Post& post, const Selection& selection) -> Result<Patch> {
        const PostTree& tree = document.moveTree();
        if (const Result<> isGo = checkIsGo(post, selection.front()); !isGo)
            return failure(isGo.error());
        // The diagram itself comes first, then its follow-ups, then those that it follows.
        std::vector<int> line = tree.lineOf(selection.front());
        std::rotate(line.begin(), std::ranges::find(line, selection.front()), line.end());
        for (const int index : line) {
            const int count = tree.moveCount(index);
            int step = number ? 0 : count;
            while (number && step <= count && tree.historyOf(index)->numberAfter(step) != *number + 1)
                ++step;
            if (step <= count)
                return insertBranch(tree, post, index,
                                    go::branchAfter(std::get<go::Diagram>(post.parse(index).diagram), step), step);
        }
        return failure(Tr::tr("There is no move %1 in this line of play.").arg(number.value_or(0)));
    };
    return {.title = Tr::tr("Add a diagram"), .plan = plan, .currentOnly = true};
}

Command playMoves(const Document& document, const QStringList& moves) {
    Command command = lineCommand(
        document, Tr::tr("Numbered move"),
        [moves](go::MoveLine& line, int current) { return insertNamed(line, line.count(), moves, current); },
        [&document](LineWithVariations& related, int current) {
            keepFrom(related, firstWithRoom(document, current), 0);
        });
    command.plan = [&document, moves, inPlace = command.plan](const Post& post, const Selection& selection) {
        const int index = firstWithRoom(document, selection.front());
        if (!checkIsGo(post, index) || !isQuoted(post, index))
            return inPlace(post, selection);
        const Diagram quoted = document.withInheritedTurn(index, post.parse(index).diagram);
        return continued(quoted, moves).and_then([&](const Diagram& next) {
            return insertBranch(document.moveTree(), post, index, next, moveCount(quoted));
        });
    };
    return command;
}

Command insertBeforeMove(const Document& document, int number, const QStringList& moves) {
    return lineCommand(document, Tr::tr("Insert moves"), [=](go::MoveLine& line, int current) {
        const Result<int> place = placeOfMove(line, number, current);
        if (!place && number == (line.count() > 0 ? line.numberAt(line.count() - 1) + 1 : 1))
            return insertNamed(line, line.count(), moves, current);
        return place.and_then([&](int found) { return insertNamed(line, found, moves, current); });
    });
}

Command removeNumbered(const Document& document, int first, int last) {
    return lineCommand(document, Tr::tr("Delete moves"), [=](go::MoveLine& line, int current) {
        return placeOfMove(line, first, current).and_then([&](int place) -> Result<> {
            int end = place;
            while (end < line.count() && line.numberAt(end) != last)
                ++end;
            if (end == line.count())
                return failure(Tr::tr("There is no move %1 in this line of play.").arg(last));
            line.remove(place, end - place + 1);
            return {};
        });
    });
}

Command insertMoves(const Document& document, int step, const std::vector<Cell>& cells) {
    return lineCommand(document, Tr::tr("Insert moves"), [=](go::MoveLine& line, int current) {
        std::vector<std::optional<Cell>> points;
        points.reserve(cells.size());
        for (const Cell cell : cells)
            points.emplace_back(line.pointOf(cell, current));
        line.insert(line.startOf(current) + step, points);
        return Result<>();
    });
}

Command removeMoves(const Document& document, int step, std::optional<int> count) {
    return lineCommand(document, Tr::tr("Delete moves"), [=](go::MoveLine& line, int current) -> Result<> {
        const int place = line.startOf(current) + step;
        if (place + count.value_or(1) > line.count())
            return failure(Tr::tr("No move comes after this one."));
        line.remove(place, count.value_or(line.count() - place));
        return {};
    });
}

Command relocateMove(const Document& document, int number, Cell to) {
    return lineCommand(document, Tr::tr("Numbered move"), [=](go::MoveLine& line, int current) {
        return placeOfMove(line, number, current).map([&](int place) {
            line.relocate(place, line.pointOf(to, current));
        });
    });
}

Command splitAfter(const Document& document, int step) {
    return lineCommand(
        document, Tr::tr("Split the diagram"),
        [=](go::MoveLine& line, int /*current*/) -> Result<> {
            if (step < 1 || step >= line.count())
                return failure(Tr::tr("A diagram can only be split between two of its moves."));
            line.cutBefore(step);
            return {};
        },
        [](LineWithVariations& related, int current) { keepFrom(related, current, 0); });
}

Command joinWithNext(const Document& document) {
    return lineCommand(
        document, Tr::tr("Join diagrams"),
        [&document](go::MoveLine& line, int current) -> Result<> {
            if (!document.moveTree().nextOf(current))
                return failure(Tr::tr("This diagram has no follow-up."));
            line.join();
            return line.laidOut().and_then([&](const go::Revision& revision) {
                return revision.entries.back().diagrams.empty()
                           ? Result<>()
                           : failure(Tr::tr("A diagram in this markup holds at most %1 moves, of alternating colours.")
                                         .arg(document.spans()[current].format->moveLimit()));
            });
        },
        [](LineWithVariations& related, int current) { keepFrom(related, current, 1); });
}

} // namespace boardmark::commands
