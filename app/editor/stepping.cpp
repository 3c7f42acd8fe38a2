#include "app/editor/stepping.h"

#include "app/editor/editor.h"
#include "model/games/rules.h"
#include "model/go/sequence.h"
#include "model/text/tr.h"

namespace boardmark {

namespace {

/// How many moves of a Go line come before the current diagram, and how many it has in all.
std::pair<int, int> extentOfLine(const Editor& editor) {
    std::pair<int, int> extent;
    const PostTree& tree = editor.document().moveTree();
    for (const int index : tree.lineOf(editor.current())) {
        extent.first += index < editor.current() ? tree.moveCount(index) : 0;
        extent.second += tree.moveCount(index);
    }
    return extent;
}

bool showsChess(const Editor& editor) {
    return editor.walk() || (editor.hasDiagram() && gameOf(editor.diagram()) == Game::Chess);
}

PositionInLine chessPlaceOf(const Editor& editor) {
    if (const chess::Walk* walk = editor.walk())
        return {walk->step(), walk->length(),
                walk->step() == 0 ? Tr::tr("Start") : chess::moveNameOf(walk->mentions(), walk->place().node)};
    const Mentions* mentions = editor.mentions().latest();
    const int node = mentions ? mentions->diagramNodes[editor.current()].node : Mention::none;
    if (node == Mention::none)
        return {};
    const int before = static_cast<int>(mentions->lines.pathTo(node).size()) - 1;
    int total = before;
    for (int next = node; (next = mentions->lines.nextOf(next)) != Mention::none;)
        ++total;
    return {before, total, chess::moveNameOf(*mentions, node)};
}

/// The walk that is shown, or else the one through the current diagram.
std::optional<chess::Walk> walkOf(Editor& editor) {
    if (editor.walk())
        return *editor.walk();
    const SharedMentions mentions = editor.mentions().current();
    const DiagramNode& place = mentions->diagramNodes[editor.current()];
    return place.node == Mention::none ? std::nullopt : std::optional(chess::Walk(mentions, place));
}

/// The position takes the place of the chess diagram that is nearest to `position` in the text, so that the page shows
/// it there. A diagram of the same position comes first.
void show(Editor& editor, const chess::Walk& walk, int position) {
    const Document& document = editor.document();
    const std::vector<DiagramNode>& nodes = walk.mentions().diagramNodes;
    const int next = document.firstEndingAtOrAfter(position);
    const auto rank = [&](int index) {
        const TextRange range = document.spans()[index].range;
        return std::tuple(!range.touches(position), nodes[index].node != walk.place().node,
                          std::max(range.begin - position, position - range.end));
    };
    std::optional<int> host;
    for (const int index : {next - 1, next}) {
        if (index >= 0 && index < std::ssize(nodes) && nodes[index].node != Mention::none &&
            (!host || rank(index) < rank(*host)))
            host = index;
    }
    chess::Diagram picture = chess::pictureOf(walk.mentions(), walk.place().node);
    if (host) {
        editor.select(*host);
        const auto& own = std::get<chess::Diagram>(editor.diagram());
        picture.reversed = own.reversed;
        picture.labels = own.labels;
        picture.size = own.size;
        if (own.squares == picture.squares || (nodes[*host].node == walk.place().node && !nodes[*host].disagrees))
            picture = own;
    }
    editor.showWalk(walk, picture);
}

void stepChess(Editor& editor, const std::function<int(const chess::Walk&)>& stepOf) {
    std::optional<chess::Walk> walk = walkOf(editor);
    if (!walk)
        return;
    const int old = walk->step();
    walk->setStep(stepOf(*walk));
    const std::optional<int> caret = walk->step() == old && !editor.walk() ? std::nullopt : walk->caret();
    show(editor, *walk, caret.value_or(editor.hasDiagram() ? editor.span().range.begin : 0));
    if (caret)
        emit editor.caretRequested(*caret);
}

} // namespace

PositionInLine linePlaceOf(const Editor& editor) {
    if (showsChess(editor))
        return chessPlaceOf(editor);
    const auto [before, total] = editor.hasDiagram() ? extentOfLine(editor) : std::pair(0, 0);
    const std::optional<int> step = editor.model().step();
    if (total == 0 || !step) {
        const int shown = total == 0 ? 0 : before + moveCount(editor.diagram());
        return {shown == total ? total + 1 : shown, total == 0 ? 0 : total + 1, Tr::tr("All moves")};
    }
    return {before + *step, total + 1,
            *step == 0 ? Tr::tr("Start")
                       : Tr::tr("Move %1").arg(go::movesOf(std::get<go::Diagram>(editor.diagram()))[*step - 1].number)};
}

bool showMention(Editor& editor, int index) {
    const SharedMentions mentions = editor.mentions().current();
    if (index == Mention::none || !mentions->all[index].isPlaced() || mentions->all[index].kind == Mention::Kind::Color)
        return false;
    const Mention& mention = mentions->all[index];
    if (mention.kind == Mention::Kind::ChessMove) {
        show(editor, chess::Walk(mentions, {mention.node, index}), mention.range.end);
    } else {
        editor.select(mention.diagram);
        editor.model().setStep(mention.kind == Mention::Kind::GoMove ? std::optional(mention.step) : std::nullopt);
    }
    return true;
}

void showPositionAt(Editor& editor, int position) {
    const SharedMentions mentions = editor.mentions().current();
    const DiagramNode place = mentions->placeBefore(position, editor.document().firstEndingAtOrAfter(position));
    show(editor, chess::Walk(mentions, place), position);
}

void stepTo(Editor& editor, int moves) {
    if (showsChess(editor))
        return stepChess(editor, [&](const chess::Walk&) { return moves; });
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
    if (showsChess(editor))
        return stepChess(editor, [&](const chess::Walk& walk) { return walk.step() + moves; });
    if (!editor.hasDiagram())
        return;
    const auto [before, total] = extentOfLine(editor);
    const std::optional<int> step = editor.model().step();
    const int count = moveCount(editor.diagram());
    const int now = before + step.value_or(count);
    const PostTree& tree = editor.document().moveTree();
    const std::optional<ParentLink> branch = tree.branchOf(tree.lineOf(editor.current()).front());

    if (moves < 0 && now == 0 && branch) {
        editor.select(branch->parent);
        editor.model().setStep(branch->after);
    } else if (moves < 0 && !step && rulesOf(editor.diagram()).stepOf(editor.diagram(), count) != editor.diagram()) {
        // The full diagram still shows captured stones, so the first step back shows its final position.
        stepTo(editor, now);
    } else if (total > 0) {
        stepTo(editor, wraps && moves > 0 && !step && now == total ? 0 : now + moves);
    }
}

} // namespace boardmark
