#include "app/editor/stepping.h"

#include "app/editor/editor.h"
#include "model/games/rules.h"

namespace boardmark {

PositionInLine linePlaceOf(const Editor& editor) {
    PositionInLine place;
    if (!editor.hasDiagram())
        return place;
    const PostTree& tree = editor.document().moveTree();
    for (const int index : tree.lineOf(editor.current())) {
        place.before += index < editor.current() ? tree.moveCount(index) : 0;
        place.total += tree.moveCount(index);
    }
    return place;
}

void stepTo(Editor& editor, int moves) {
    const PostTree& tree = editor.document().moveTree();
    const std::vector<int> line = tree.lineOf(editor.current());
    // A position shared by two diagrams is shown in the earlier one, with the moves that led to it.
    for (const int index : line) {
        const int count = tree.moveCount(index);
        if (count > 0 && moves <= count) {
            editor.select(index);
            return editor.model().setStep(std::max(moves, 0));
        }
        moves -= count;
    }
    editor.select(line.back());
    editor.model().setStep(std::nullopt);
}

void stepBy(Editor& editor, int moves, bool wraps) {
    if (!editor.hasDiagram())
        return;
    const PositionInLine place = linePlaceOf(editor);
    const std::optional<int> step = editor.model().step();
    const int count = moveCount(editor.diagram());
    const int now = place.before + step.value_or(count);
    const PostTree& tree = editor.document().moveTree();
    const std::optional<ParentLink> branch = tree.branchOf(tree.lineOf(editor.current()).front());

    if (moves < 0 && now == 0 && branch) {
        editor.select(branch->parent);
        editor.model().setStep(branch->after);
    } else if (moves < 0 && !step && rulesOf(editor.diagram()).stepOf(editor.diagram(), count) != editor.diagram()) {
        // The full diagram still shows captured stones, so the first step back shows its final position.
        stepTo(editor, now);
    } else if (place.total > 0) {
        stepTo(editor, wraps && moves > 0 && !step && now == place.total ? 0 : now + moves);
    }
}

} // namespace boardmark
