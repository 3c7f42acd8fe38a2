#include "app/editor/go_gestures.h"

#include "app/editor/command_runner.h"
#include "app/editor/editor.h"
#include "app/editor/feedback.h"
#include "app/editor/go_commands.h"
#include "app/editor/stepping.h"
#include "app/io/settings.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark {

namespace {

bool isKind(const Tool& tool, go::Tool::Kind kind) {
    const auto* own = std::get_if<go::Tool>(&tool);
    return own && own->kind == kind;
}

/// The 1-based index of the move whose number is shown at `cell`.
std::optional<int> stepShownAt(const go::Diagram& diagram, std::optional<Cell> cell) {
    const std::vector<go::Move> moves = go::movesOf(diagram);
    const auto found = std::ranges::find_if(moves, [&](const go::Move& move) {
        return cell && move.cell == cell && diagram.points[*cell].number == move.number;
    });
    return found == moves.end() ? std::nullopt : std::optional(static_cast<int>(found - moves.begin()) + 1);
}

} // namespace

GoGestures::GoGestures(Editor& editor, CommandRunner& runner, Feedback& feedback, const Settings& settings)
    : m_editor(editor), m_runner(runner), m_feedback(feedback), m_settings(settings) {
    connect(&editor.model(), &BoardModel::updated, this, [this] {
        if (std::exchange(m_inserted, std::nullopt))
            m_feedback.withdrawOffer();
    });
}

const go::Diagram* GoGestures::diagram() const {
    return m_editor.hasDiagram() && !m_editor.walk() ? std::get_if<go::Diagram>(&m_editor.diagram()) : nullptr;
}

int GoGestures::shownMoves() const {
    return m_editor.model().step().value_or(go::moveCount(*diagram()));
}

Result<go::Move> GoGestures::moveAt(Cell cell, bool alternate) const {
    const int step = shownMoves();
    const go::Diagram start = go::branchAfter(*diagram(), step);
    go::Position position = go::positionAfter(*diagram(), step);
    go::Move move{start.firstNumber, alternate ? go::opposite(start.firstColor) : start.firstColor, cell};
    for (const go::Move& earlier : m_inserted.value_or(std::vector<go::Move>())) {
        position.play(earlier.cell, earlier.color);
        move = {earlier.number + 1, go::opposite(earlier.color), cell};
    }
    if (const std::optional<QString> fault = go::moveError(position, move, *diagram()))
        return failure(*fault);
    return move;
}

std::optional<Diagram> GoGestures::ghostAt(const Tool& tool, Cell cell) const {
    if (!diagram() || !m_editor.model().step() || !(m_inserted || isKind(tool, go::Tool::Kind::Move)))
        return std::nullopt;
    const Result<go::Move> move = moveAt(cell, false);
    if (!move)
        return std::nullopt;
    auto ghost = std::get<go::Diagram>(*m_editor.model().shown());
    go::setPoint(ghost, cell, {.stone = move->color, .number = move->number});
    return ghost;
}

bool GoGestures::press(const Tool& tool, Cell cell, bool alternate) {
    if (m_inserted) {
        insert(cell);
        return true;
    }
    if (!diagram() || !isKind(tool, go::Tool::Kind::Move))
        return false;
    BoardModel& model = m_editor.model();
    const int count = go::moveCount(*diagram());
    const bool endsLine = !m_editor.document().moveTree().nextOf(m_editor.current());
    if (model.step() == count && endsLine)
        model.setStep(std::nullopt);
    // Clicking a move that is still on the board starts a variation in its place. The last move is left to the tool,
    // which takes it back, except in a quotation.
    const std::optional<int> step = model.step() ? std::nullopt : stepShownAt(*diagram(), cell);
    if (!step || go::positionAfter(*diagram(), count).at(cell) == go::Stone::None ||
        (step == count && !m_editor.isQuoted())) {
        const bool branches = model.step() || m_editor.isQuoted();
        if (branches)
            branch(cell, alternate);
        return branches;
    }
    m_feedback.showStatus(Tr::tr("Click another point to start a variation at move %1. Escape cancels.")
                              .arg(diagram()->points[cell].number.value_or(0)));
    model.setStep(*step - 1);
    return true;
}

void GoGestures::branch(Cell cell, bool alternate) {
    const int step = shownMoves();
    Result<go::Move> move = moveAt(cell, alternate);
    if (!move)
        return m_feedback.showStatus(move.error());
    if (const std::vector<go::Move> moves = go::movesOf(*diagram()); step < std::ssize(moves) && moves[step] == *move)
        return stepBy(m_editor, 1, false);

    go::Diagram variation = go::branchAfter(*diagram(), step);
    move->number = m_settings.numbersVariationsFromOne() ? 1 : move->number;
    variation.firstNumber = move->number;
    variation.firstColor = move->color;
    go::recordMove(variation, *move);
    if (m_runner.run(commands::addBranch(m_editor.document(), Tr::tr("Start a variation"), variation, step)))
        m_feedback.showStatus(Tr::tr("The variation is a new diagram."));
}

bool GoGestures::drag(const Tool& tool, Cell from, std::optional<Cell> to) {
    if (!diagram() || !isKind(tool, go::Tool::Kind::Drag) || !to || to == from || !diagram()->points[from].isMove())
        return false;
    m_runner.run(commands::relocateMove(m_editor.document(), diagram()->points[from].number.value_or(0), *to));
    return true;
}

std::optional<int> GoGestures::chosenStep(std::optional<Cell> target) {
    BoardModel& model = m_editor.model();
    if (m_editor.walk())
        model.setStep(std::nullopt);
    const std::optional<int> step =
        model.step() ? model.step() : stepShownAt(*diagram(), target ? target : model.cursor());
    if (!step)
        m_feedback.showStatus(Tr::tr("Step to a move first, or point at its stone."));
    return step;
}

bool GoGestures::stepToStone(Cell cell) {
    const std::optional<int> step = stepShownAt(*diagram(), cell);
    if (step)
        m_editor.model().setStep(step);
    return step.has_value();
}

void GoGestures::startInserting(int step) {
    m_editor.model().setStep(step);
    m_inserted.emplace();
    m_feedback.showStatus(Tr::tr("Click the two moves to insert. Escape cancels."));
}

void GoGestures::insert(Cell cell) {
    const Result<go::Move> move = moveAt(cell, false);
    if (!move)
        return m_feedback.showStatus(move.error());
    std::vector<go::Move> moves = *m_inserted;
    moves.push_back(*move);
    if (moves.size() > 1) {
        m_inserted = moves;
        return finishInserting();
    }
    go::Diagram picture = go::stepOf(*diagram(), m_editor.model().step().value_or(0));
    go::setPoint(picture, cell, {.stone = move->color, .number = move->number});
    m_editor.model().showInstead(picture);
    m_inserted = moves;
    m_feedback.offer(Tr::tr("Click the reply, so that the colours go on alternating."),
                     {{Tr::tr("Insert this move alone"), [this] { finishInserting(); }}});
}

void GoGestures::finishInserting() {
    std::vector<Cell> cells;
    for (const go::Move& move : m_inserted.value_or(std::vector<go::Move>()))
        cells.push_back(*move.cell);
    const int step = m_editor.model().step().value_or(0);
    m_editor.model().setStep(std::nullopt);
    m_feedback.showStatus({});
    m_runner.run(commands::insertMoves(m_editor.document(), step, cells));
}

} // namespace boardmark
