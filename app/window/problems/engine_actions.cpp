#include "app/window/problems/engine_actions.h"

#include "app/editor/stepping.h"
#include "app/window/handout/handout_panel.h"
#include "app/window/workspace/job_progress.h"
#include "parsers/editing/moves/writing_moves.h"
#include "parsers/editing/writing/typing.h"
#include "parsers/registry/dialects.h"

#include <QAction>
#include <QStatusBar>

namespace boardmark {
namespace {

/// Leaves out the first moves if the text up to the caret has played them.
Result<WrittenMove> writeLineAt(const Post& post, const Mentions& mentions, int caret, int node,
                                const std::vector<chess::Move>& moves) {
    const int before = mentions.indexAt(caret);
    const int reached = before == Mention::none ? node : mentions.all[before].node;
    auto move = moves.begin();
    int at = node;
    while (at != reached && at != Mention::none && move != moves.end())
        at = mentions.lines.childOf(at, *move++);
    if (at != reached || at == Mention::none)
        return writeMoves(post, mentions, caret, node, moves);
    return move == moves.end() ? WrittenMove{Patch::verbatim({}), caret}
                               : writeMoves(post, mentions, caret, at, {move, moves.end()});
}

} // namespace

EngineActions::EngineActions(Workspace& workspace, Settings& settings, QStatusBar& status)
    : MenuActions(workspace, settings), m_status(status) {
    connect(&editor().model(), &BoardModel::updated, this, [this] { m_isAwaited = false; });
    connect(&document(), &Document::changed, this, [this] { m_isAwaited = false; });
}

void EngineActions::addTo(QMenu& menu) {
    add(menu, "engineLines", Tr::tr("Show the &engine's best lines"), Qt::Key_F12, Needs::Post, [this] {
        analyse();
    })->setStatusTip(Tr::tr("Asks a chess engine about the position on the board."));
    add(menu, "chooseEngine", Tr::tr("Choose the chess en&gine…"), {}, Needs::Nothing,
        [this] { askForEngine(window(), settings()); });
}

void EngineActions::analyse() {
    constexpr Search search{.lines = 3, .depth = 24, .milliseconds = 1500};
    if (const Result<QString> path = UciEngine::find(settings().engine()); !path)
        return feedback().warn(path.error(), {{Tr::tr("Choose an engine…"), [this] {
                                                   if (askForEngine(window(), settings()))
                                                       analyse();
                                               }}});
    m_caret = workspace().caret();
    if (!editor().walk() && editor().hasDiagram() && gameOf(editor().diagram()) == Game::Chess)
        stepBy(editor(), 0, false);
    if (!editor().walk())
        return feedback().showStatus(Tr::tr("The engine needs a position of orthodox chess on the board."));
    if (!m_job) {
        m_job = new JobProgress;
        m_status.addPermanentWidget(m_job);
        m_job->hide();
    }
    if (m_job->isRunning())
        return;
    const chess::Walk walk = *editor().walk();
    const auto lines = std::make_shared<std::vector<EngineLine>>();
    const auto work = [=, program = settings().engine()](const Progress& progress) {
        return UciEngine::start(program, [&] { return progress(0); })
            .and_then([&](const std::unique_ptr<UciEngine>& engine) {
                return engine->analyse(walk.mentions().lines.positionOf(walk.place().node), search);
            })
            .map([&](const std::vector<EngineLine>& found) { *lines = found; });
    };
    m_isAwaited = true;
    m_job->start(0, work, [=, this](const Result<>& outcome, bool cancelled) {
        if (!outcome && !cancelled)
            feedback().warn(outcome.error());
        else if (outcome && m_isAwaited)
            offer(walk, *lines);
    });
}

void EngineActions::offer(const chess::Walk& walk, const std::vector<EngineLine>& lines) {
    constexpr size_t mostPlies = 9;
    constexpr std::array hues{chess::Hue::Green, chess::Hue::Blue, chess::Hue::Yellow};
    if (lines.empty())
        return feedback().showStatus(Tr::tr("The side to move has no legal move."));
    const chess::Position& position = walk.mentions().lines.positionOf(walk.place().node);
    chess::Diagram picture = std::get<chess::Diagram>(editor().model().shown().value_or(position.diagram()));
    picture.overlays = {};
    QStringList details;
    std::vector<Feedback::Choice> choices;
    for (const EngineLine& line : lines) {
        const std::vector moves(line.moves.begin(),
                                line.moves.begin() + static_cast<qsizetype>(std::min(line.moves.size(), mostPlies)));
        const chess::Move& first = moves.front();
        picture.overlays.items.push_back(
            {hues.at(choices.size()), first.from, first.castling ? first.kingTarget() : first.to});
        // Scores are given from White's side, as in books.
        const Score score = position.whiteToMove() ? line.score : Score{-line.score.centipawns, -line.score.mate};
        details += score.text() + "  " + walk.mentions().style.lineOf(position, moves);
        choices.push_back({Tr::tr("Write %1").arg(walk.mentions().style.lineOf(position, {first})),
                           [=, this] { write(walk, moves); }});
    }
    editor().showWalk(walk, picture);
    feedback().offer(Tr::tr("The engine's best lines. Enter writes the first into the text."), choices, details);
    feedback().focusOffer();
}

void EngineActions::write(const chess::Walk& walk, const std::vector<chess::Move>& moves) {
    const Mentions& mentions = walk.mentions();
    const DiagramNode& place = walk.place();
    const Post post = document().post();
    // The line goes on from its move in the prose. For a diagram it goes at the caret, if that is in the prose after
    // it, or else in a paragraph of its own.
    const bool isAfterMove = place.mention != Mention::none && mentions.all[place.mention].node == place.node &&
                             !document().diagramAt(mentions.all[place.mention].range.begin);
    if (isAfterMove ||
        (!document().diagramAt(m_caret) && document().firstEndingAtOrAfter(m_caret) == editor().current() + 1)) {
        const Result<WrittenMove> written = writeLineAt(
            post, mentions, isAfterMove ? mentions.all[place.mention].range.end : m_caret, place.node, moves);
        if (!written || written->patch.replacements().empty())
            return feedback().showStatus(written ? Tr::tr("The text has this line already.") : written.error());
        editor().apply(written->patch, {Tr::tr("Write a line")});
        emit editor().caretRequested(written->end);
    } else if (editor().hasDiagram()) {
        const QString text = mentions.style.lineOf(mentions.lines.positionOf(place.node), moves);
        const int end = markupRangeOf(post, editor().current()).end;
        workspace().prose().select(end, end);
        workspace().prose().run(Tr::tr("Write a line"),
                                [&](const writing::Place& at) { return writing::type(at, text); });
    }
    editor().model().setStep(std::nullopt);
}

} // namespace boardmark
