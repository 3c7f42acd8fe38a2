#include "app/editor/chess_gestures.h"

#include "app/editor/chess_commands.h"
#include "app/editor/stepping.h"
#include "model/chess/move_generator.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/moves/writing_moves.h"

namespace boardmark {
namespace {

std::optional<chess::Move> moveBetween(const chess::Position& position, const chess::Diagram& after) {
    for (const chess::Move& move : legalMoves(position)) {
        chess::Position played = position;
        played.play(move);
        if (played.diagram().squares == after.squares)
            return move;
    }
    return std::nullopt;
}

/// The index of a place among the plies of the game in a diagram, or -1 for its start.
int plyInGame(const Mentions& mentions, const Span& span, const DiagramNode& place) {
    const auto first =
        std::ranges::lower_bound(mentions.all, span.range.begin, {}, [](const Mention& m) { return m.range.begin; });
    const auto own = std::find_if(first, mentions.all.end(), [&](const Mention& mention) {
        return mention.node == place.node || mention.range.begin >= span.range.end;
    });
    return own == mentions.all.end() || own->range.begin >= span.range.end ? -1 : static_cast<int>(own - first);
}

} // namespace

ChessGestures::ChessGestures(Editor& editor, CommandRunner& runner, Feedback& feedback)
    : m_editor(editor), m_runner(runner), m_feedback(feedback) {
    connect(&editor.model(), &BoardModel::updated, this, [this] { m_isReplacing = false; });
}

bool ChessGestures::takesPress(const Tool& tool) {
    const bool hasChessTools = m_editor.hasDiagram() && gameOf(m_editor.diagram()) == Game::Chess;
    if (hasChessTools && gestureOf(tool) == Gesture::Pick && !m_editor.walk()) {
        if (!m_editor.document().diagramAt(m_findCaret()))
            showPositionAt(m_editor, m_findCaret());
        else if (takesMoves(m_editor.span().reader(), m_editor.source()) && !m_editor.isQuoted())
            stepBy(m_editor, 0, false);
    }
    return m_editor.walk() && (m_isReplacing || !hasChessTools || gestureOf(tool) == Gesture::Pick);
}

std::optional<Diagram> ChessGestures::position() const {
    const chess::Walk* walk = m_editor.walk();
    return walk ? std::optional<Diagram>(walk->mentions().lines.positionOf(walk->place().node).diagram())
                : std::nullopt;
}

void ChessGestures::play(const Diagram& after) {
    if (!m_editor.walk())
        return;
    const chess::Walk walk = *m_editor.walk();
    const Mentions& mentions = walk.mentions();
    const int node = walk.place().node;
    const std::optional<chess::Move> move =
        moveBetween(mentions.lines.positionOf(node), std::get<chess::Diagram>(after));
    if (!move)
        return;
    if (m_isReplacing)
        return replace(walk, *move);

    const Post post = m_editor.document().post();
    const int caret = m_findCaret();
    const std::optional<int> diagram = m_editor.document().diagramAt(caret);
    const bool isInGame =
        diagram && takesMoves(post.spans[*diagram].reader(), post.spans[*diagram].range.in(post.text));
    const Result<WrittenMove> written =
        isInGame  ? addMoveToGame(post, *diagram, plyInGame(mentions, post.spans[*diagram], walk.place()), *move)
        : diagram ? failure(Tr::tr("Put the caret in the prose, where the move is to be written."))
                  : writeMoves(post, mentions, caret, node, {*move});
    if (!written)
        return m_feedback.showStatus(written.error());
    m_feedback.showStatus({});
    m_editor.apply(written->patch, {Tr::tr("Play a move")});
    showMention(m_editor, m_editor.mentions().current()->indexAt(written->end - 1));
    emit m_editor.caretRequested(written->end);

    const int rival = walk.step() < walk.length() ? walk.place(walk.step() + 1).node : chess::Lines::none;
    if (rival == chess::Lines::none || mentions.lines.moveOf(rival) == move || written->patch.replacements().empty())
        return;
    m_feedback.offer(Tr::tr("The move was written as a variation. Should it take the place of the old one?"),
                     {{Tr::tr("Replace %1 instead").arg(chess::moveNameOf(mentions, rival)), [=, this] {
                           m_editor.document().history().undo();
                           replace(walk, *move);
                       }}});
}

void ChessGestures::startReplacing() {
    if (!m_editor.walk())
        stepBy(m_editor, 0, false);
    if (!m_editor.walk() || m_editor.walk()->step() == 0)
        return m_feedback.showStatus(Tr::tr("Click a move in the text first, or step to it."));
    const QString name = chess::moveNameOf(m_editor.walk()->mentions(), m_editor.walk()->place().node);
    stepBy(m_editor, -1, false);
    m_isReplacing = true;
    m_feedback.showStatus(Tr::tr("Play the move that replaces %1. Escape cancels.").arg(name));
}

void ChessGestures::replace(const chess::Walk& walk, const chess::Move& move) {
    DiagramNode end = walk.place(walk.step() + 1);
    for (int step = walk.step() + 2; step <= walk.length(); ++step)
        end = walk.place(step).mention == Mention::none ? end : walk.place(step);
    m_editor.model().setStep(std::nullopt);
    m_feedback.showStatus({});
    m_runner.run(commands::replaceChessMove({walk.place(walk.step() + 1).node, move, end}));
}

} // namespace boardmark
