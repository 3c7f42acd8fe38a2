#include "app/editor/commands.h"

#include "model/games/shaping.h"
#include "parsers/editing/moving.h"
#include "parsers/editing/rewriting.h"
#include "parsers/registry/dialects.h"

#include <numeric>

namespace boardmark::commands {
namespace {

Command redrawing(const QString& title, const DiagramChanger& redraw) {
    return {title,
            [redraw](const Post& post, const Selection& selection) { return patchDiagrams(post, selection, redraw); }};
}

Command editingCells(Command command) {
    command.editsCells = true;
    return command;
}

Result<Cell> namedCell(const Diagram& diagram, const QString& place) {
    if (const std::optional<Cell> cell = cellNamed(diagram, place))
        return *cell;
    return failure(Tr::tr("“%1” is not on this board.").arg(place));
}

Result<DiagramChange> croppedTo(const Diagram& diagram, const Format& format, QRect area) {
    // If the format can show part of a board, crop only the view, which keeps the hidden cells and the coordinates.
    if (const std::optional<Diagram> viewed = withView(diagram, area); viewed && format.fit(*viewed).acceptable())
        return DiagramChange{*viewed};
    return cropped(diagram, area).map([&](const Diagram& part) {
        DiagramChange redrawn{part, cropLosses(diagram, area)};
        if (!sameShape(diagram, part))
            redrawn.transform = Transform::crop(areaOf(diagram).size(), area);
        return redrawn;
    });
}

/// A change to the whole board that also updates the cell references in the diagram's text.
Command transforming(const QString& title, const std::function<Result<Diagram>(const Diagram&)>& change,
                     const std::function<Transform(QSize)>& transformOf) {
    Command command = redrawing(title, [=](const Diagram& old, const Format&) {
        return change(old).map([&](const Diagram& changed) {
            return DiagramChange{changed, {}, transformOf(areaOf(old).size())};
        });
    });
    command.change = change;
    return command;
}

std::vector<int> indexesFrom(int first, size_t count) {
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), first);
    return indexes;
}

/// The order of the diagrams once the selected ones start at index `to`.
std::vector<int> orderAfterMoving(int count, const Selection& selection, int to) {
    std::vector<int> order = indexesFrom(0, count);
    std::erase_if(order, [&](int index) { return std::ranges::binary_search(selection, index); });
    order.insert(order.begin() + to, selection.begin(), selection.end());
    return order;
}

Command moving(int to, Result<Patch> (*move)(const Post&, int, int)) {
    return {Tr::tr("Reorder diagrams"), [=](const Post& post, const Selection& selection) -> Result<Patch> {
                if (to < 0 || to >= post.count())
                    return failure(Tr::tr("There is no diagram %1; the last is %2.").arg(to + 1).arg(post.count()));
                return move(post, selection.front(), to).map([&](Patch patch) {
                    patch.newOrder = orderAfterMoving(post.count(), {selection.front()}, to);
                    return patch;
                });
            }};
}

/// Moves one passage after another, each checked by itself.
Result<Patch> movePassages(const Post& post, const Selection& selection, int before) {
    const auto earlier = static_cast<int>(std::ranges::lower_bound(selection, before) - selection.begin());
    const Selection places = indexesFrom(before - earlier, selection.size());
    // Move the earlier diagrams last to first, then the later ones first to last, so that none displaces another.
    std::vector<int> order = indexesFrom(0, selection.size());
    std::reverse(order.begin(), order.begin() + earlier);
    QString text = post.text.toString();
    std::vector<Span> spans(post.spans.begin(), post.spans.end());
    for (const int index : order) {
        if (selection[index] == places[index])
            continue;
        Result<Patch> step = movePassage({text, spans, post.dialect}, selection[index], places[index]);
        if (!step)
            return step;
        text = applied(text, step->replacements());
        spans = findDiagrams(text, dialectOf(post));
    }
    Replacements all;
    replaceMinimally(all, post.text, {0, static_cast<int>(post.text.size())}, text);
    Patch patch = Patch::verbatim(all);
    patch.changedDiagrams = places;
    patch.affectsMentions = true;
    patch.newOrder = orderAfterMoving(post.count(), selection, places.front());
    return patch;
}

Cursor cursorAt(int caret, const Selection& selection) {
    return {caret, selection.empty() ? 0 : selection.back()};
}

} // namespace

Command change(const QString& title, const std::function<Result<Diagram>(const Diagram&)>& change) {
    Command command = redrawing(title, [change](const Diagram& old, const Format&) {
        return change(old).map([](const Diagram& changed) { return DiagramChange{changed}; });
    });
    command.change = change;
    return command;
}

Command changeTo(const QString& title, const Diagram& diagram) {
    Command command = change(title, [diagram](const Diagram&) { return diagram; });
    command.currentOnly = true;
    return command;
}

Command editCellsTo(const QString& title, const Diagram& diagram) {
    return editingCells(changeTo(title, diagram));
}

Command changeForm(const QString& title, const Diagram& diagram) {
    Command command = redrawing(title, [diagram](const Diagram&, const Format&) {
        return DiagramChange{.diagram = diagram, .changesForm = true};
    });
    command.currentOnly = true;
    return editingCells(command);
}

Command convertChanged(const Format& target, const Diagram& diagram) {
    return {.title = Tr::tr("Convert"),
            .plan =
                [&target, diagram](const Post& post, const Selection& selection) {
                    return boardmark::convertChanged(post, selection.front(), diagram, target);
                },
            .currentOnly = true};
}

Command setCell(const QString& place, const QString& code) {
    return editingCells(redrawing(Tr::tr("Board edit"), [=](const Diagram& old, const Format& format) {
        return namedCell(old, place).and_then([&](Cell cell) -> Result<DiagramChange> {
            if (const std::optional<Diagram> changed = format.withCode(old, cell, code))
                return DiagramChange{*changed};
            return failure(Tr::tr("“%1” is not a diagram symbol.").arg(code));
        });
    }));
}

Command turn(int quarters) {
    return transforming(
        Tr::tr("Rotate"), [=](const Diagram& diagram) { return rotated(diagram, quarters); },
        [=](QSize size) { return Transform::turn(size, quarters); });
}

Command mirror(Qt::Orientation along) {
    return transforming(
        Tr::tr("Mirror"), [=](const Diagram& diagram) { return mirrored(diagram, along); },
        [=](QSize size) { return Transform::mirror(size, along); });
}

Command swapColors() {
    return transforming(
        Tr::tr("Swap colours"), [](const Diagram& diagram) { return withColorsSwapped(diagram); },
        Transform::colorSwap);
}

Command showCoordinates(bool shown) {
    return change(Tr::tr("Coordinates"), [=](const Diagram& diagram) { return withCoordinates(diagram, shown); });
}

Command crop(QRect area) {
    Command command = redrawing(Tr::tr("Crop"), [=](const Diagram& old, const Format& format) {
        return croppedTo(old, format, area.isEmpty() ? contentArea(old) : area);
    });
    command.currentOnly = !area.isEmpty();
    return command;
}

Command cropBetween(const QString& corner, const QString& opposite) {
    return redrawing(Tr::tr("Crop"), [=](const Diagram& old, const Format& format) {
        return namedCell(old, corner).and_then([&](Cell from) {
            return namedCell(old, opposite).and_then([&](Cell to) {
                return croppedTo(old, format, areaBetween(from, to));
            });
        });
    });
}

Command tidy() {
    return {Tr::tr("Tidy"), tidyDiagrams};
}

Command convert(const Format& target) {
    return {Tr::tr("Convert"), [&target](const Post& post, const Selection& selection) {
                return convertDiagrams(post, selection, target);
            }};
}

Command remove() {
    return {Tr::tr("Delete a diagram"), removeDiagrams};
}

Command duplicate() {
    return {Tr::tr("Add a diagram"), duplicateDiagrams};
}

Command moveWithProse(int to) {
    return moving(to, movePassage);
}

Command moveBefore(int diagram) {
    return {Tr::tr("Reorder diagrams"),
            [=](const Post& post, const Selection& selection) { return movePassages(post, selection, diagram); }};
}

Command moveAlone(int to) {
    return moving(to, moveDiagram);
}

Command addExcerpt(const QString& title, const Excerpt& excerpt, int caret, const FormatPreference& preference) {
    return {title, [=](const Post& post, const Selection& selection) {
                return insertExcerpt(post, cursorAt(caret, selection), excerpt, preference);
            }};
}

Command addText(const QString& text, int caret) {
    return {Tr::tr("Paste"), [=](const Post& post, const Selection& selection) {
                return insertText(post, cursorAt(caret, selection), text);
            }};
}

Command expandToPosition() {
    return {Tr::tr("Convert to an editable position"), writeOutDiagrams};
}

Command applyFix(const Fix& fix) {
    return {fix.title, [=](const Post& post, const Selection&) { return fixText(post, fix); }};
}

Command applyFix(int diagram, const Fix& fix) {
    return editingCells(
        {fix.title, [=](const Post& post, const Selection&) { return fixDiagram(post, diagram, fix); }});
}

} // namespace boardmark::commands
