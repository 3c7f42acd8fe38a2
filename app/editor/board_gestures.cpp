#include "app/editor/board_gestures.h"

#include "app/editor/go_commands.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"

#include <QScopedValueRollback>

namespace boardmark {

BoardGestures::BoardGestures(Editor& editor, CommandRunner& runner, Feedback& feedback, const Settings& settings)
    : m_editor(editor), m_runner(runner), m_feedback(feedback), m_settings(settings),
      m_goGestures(editor, runner, feedback, settings), m_chessGestures(editor, runner, feedback) {
    // An outside change invalidates the drag's cells, so it ends the drag.
    connect(&editor, &Editor::diagramChanged, this, [this] {
        setPicked(std::nullopt);
        if (!m_editing)
            m_drag.reset();
    });
    connect(&editor.model(), &BoardModel::updated, this, [this] {
        if (m_picked)
            setPicked(std::nullopt);
    });
}

void BoardGestures::chooseTool(const Tool& tool) {
    m_tool = tool;
    m_drag.reset();
    setPicked(std::nullopt);
    if (gestureOf(tool) != Gesture::Select)
        m_editor.model().select({});
    m_feedback.withdrawOffer();
    if (const std::optional<Diagram> sample = sampleOf(tool); sample && m_editor.hasDiagram())
        m_runner.offerFormatFor(*sample);
}

bool BoardGestures::leaveStepping() {
    const bool showedAll = m_editor.hasDiagram() && m_editor.model().shown() == m_editor.diagram();
    m_editor.model().setStep(std::nullopt);
    return showedAll;
}

ToolContext BoardGestures::contextFor(bool alternate) const {
    if (m_editor.walk())
        return {};
    ToolContext context = m_editor.toolContext(alternate);
    context.highlightsMoves = m_settings.highlightsChessMoves();
    context.captionsMoves = m_settings.captionsChessMoves() && m_editor.format().holdsCaptions();
    return context;
}

std::pair<Diagram, Tool> BoardGestures::pickingContext() const {
    const std::optional<Diagram> written = m_chessGestures.position();
    return written ? std::pair(*written, Tool(chess::Tool{chess::Tool::Kind::Play}))
                   : std::pair(m_editor.diagram(), m_tool);
}

void BoardGestures::setPicked(std::optional<Cell> cell) {
    std::vector<Cell> targets;
    if (cell) {
        const auto [diagram, tool] = pickingContext();
        targets = targetsOf(diagram, tool, *cell, contextFor(false));
    }
    m_picked = targets.empty() ? std::nullopt : cell;
    emit targetsChanged(m_picked, targets);
}

void BoardGestures::pick(Cell cell) {
    const auto [diagram, tool] = pickingContext();
    if (const ToolResult result = m_picked ? resultOf({Drag::Kind::Stroke, tool, *m_picked}, cell) : ToolResult();
        result.diagram || !result.choices.empty())
        return applyResult(result, undoTitle(tool));
    setPicked(cell);
    if (m_picked)
        m_drag = {Drag::Kind::Stroke, tool, cell, cell};
    else
        m_feedback.showStatus(click(diagram, tool, cell, contextFor(false)).hint);
}

void BoardGestures::press(Cell cell, bool alternate, Qt::KeyboardModifiers keys) {
    if (!alternate && m_chessGestures.takesPress(m_tool))
        return pick(cell);
    if (!m_editor.walk() && m_editor.hasDiagram() && gameOf(m_editor.diagram()) == Game::Go) {
        if (!alternate && keys == Qt::AltModifier)
            return emit nameRequested(cell);
        if (alternate && m_tool == Tool(go::Tool{go::Tool::Kind::Drag}) && m_goGestures.stepToStone(cell))
            return emit moveMenuRequested();
        if (m_goGestures.press(m_tool, cell, alternate))
            return;
    }
    if (!leaveStepping())
        return;
    const Tool tool = (alternate ? sketchToolFor(m_tool, keys) : std::nullopt).value_or(m_tool);
    const Gesture gesture = gestureOf(tool);
    const bool occupied = isOccupied(m_editor.diagram(), cell);
    Drag drag{Drag::Kind::Stroke, tool, cell, cell, alternate};
    if (gesture == Gesture::Select && m_editor.model().selection().contains(cell)) {
        drag.kind = Drag::Kind::MoveSelection;
    } else if (gesture == Gesture::Select || gesture == Gesture::Crop) {
        drag.kind = Drag::Kind::Area;
        m_editor.model().select({cell, cell});
    } else if (gesture == Gesture::Ask) {
        emit textRequested(cell);
        return;
    } else if (gesture == Gesture::Pick) {
        return pick(cell);
    } else if (gesture == Gesture::Click) {
        return clickAt(tool, cell, alternate);
    } else if (gesture == Gesture::Paint || (gesture == Gesture::Place && (!occupied || alternate))) {
        // A press on a piece does not paint, since it may start a drag that moves the piece.
        drag.kind = Drag::Kind::Paint;
        drag.removing = clickRemoves(m_editor.diagram(), tool, cell, contextFor(alternate));
        drag.key = m_editor.document().newMergeKey();
        clickAt(tool, cell, alternate, drag.key);
    }
    m_drag = drag;
}

void BoardGestures::moveTo(std::optional<Cell> cell) {
    if (!m_drag) {
        showGhost(ghostOfClick(cell));
    } else if (m_drag->kind == Drag::Kind::Stroke || m_drag->kind == Drag::Kind::MoveSelection) {
        showGhost(ghostOf(resultOf(*m_drag, cell)));
    } else if (cell && m_drag->kind == Drag::Kind::Area) {
        m_drag->last = *cell;
        m_editor.model().select(areaBetween(m_drag->from, *cell));
    } else if (cell) {
        paint(*m_drag, *cell);
    }
}

std::optional<Cell> BoardGestures::lastPainted() const {
    return m_drag && m_drag->kind == Drag::Kind::Paint ? std::optional(m_drag->last) : std::nullopt;
}

void BoardGestures::paint(Drag& drag, Cell cell) {
    drag.last = cell;
    const bool spares =
        gestureOf(drag.tool) == Gesture::Place && !drag.removing && isOccupied(m_editor.diagram(), cell);
    if (!spares && clickRemoves(m_editor.diagram(), drag.tool, cell, contextFor(drag.alternate)) == drag.removing)
        clickAt(drag.tool, cell, drag.alternate, drag.key);
}

ToolResult BoardGestures::resultOf(const Drag& drag, std::optional<Cell> to) const {
    const ToolContext context = contextFor(drag.alternate);
    if (const std::optional<Diagram> written = m_chessGestures.position())
        return gestureOf(drag.tool) == Gesture::Pick ? stroke(*written, drag.tool, drag.from, to, context)
                                                     : ToolResult();
    if (gestureOf(drag.tool) == Gesture::Pick && m_editor.isQuoted()) {
        ToolResult played =
            stroke(rulesOf(m_editor.diagram()).positionAfter(m_editor.diagram(), 0), drag.tool, drag.from, to, context);
        played.followsUp = true;
        return played;
    }
    if (drag.kind == Drag::Kind::Stroke)
        return stroke(m_editor.diagram(), drag.tool, drag.from, to, context);
    if (!to)
        return {};
    const Result<Diagram> moved =
        withRegionMoved(m_editor.diagram(), m_editor.model().selection(), *to - drag.from, context.stars);
    return moved ? ToolResult{*moved} : ToolResult{.hint = moved.error()};
}

void BoardGestures::release(std::optional<Cell> cell) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->kind == Drag::Kind::Paint)
        return;
    showGhost(std::nullopt);
    BoardModel& model = m_editor.model();
    const QRect area = model.selection();
    if (gestureOf(drag->tool) == Gesture::Crop) {
        model.select({});
        if (drag->last != drag->from)
            m_runner.run(commands::crop(area));
    } else if (cell == drag->from && drag->kind == Drag::Kind::Stroke) {
        // With a piece tool, a right click places the other colour, and only a right drag draws an arrow.
        const Tool tool = gestureOf(m_tool) == Gesture::Place ? m_tool : drag->tool;
        if (!m_editor.walk() && (gestureOf(tool) == Gesture::Place || gestureOf(tool) == Gesture::Sketch))
            clickAt(tool, drag->from, drag->alternate);
    } else if (drag->kind != Drag::Kind::Area && !m_goGestures.drag(drag->tool, drag->from, cell)) {
        const ToolResult result = resultOf(*drag, cell);
        applyResult(result, undoTitle(drag->tool));
        if (drag->kind == Drag::Kind::MoveSelection && result.diagram && cell)
            model.select(area.translated(*cell - drag->from) & areaOf(m_editor.diagram()));
    }
}

void BoardGestures::activate(Cell cell, bool alternate) {
    if (m_drag)
        return release(cell);
    const Gesture gesture = gestureOf(m_tool);
    press(cell, alternate);
    if (gesture == Gesture::Paint || gesture == Gesture::Place || (gesture == Gesture::Pick && !alternate))
        release(cell);
    else if (m_drag)
        m_feedback.showStatus(Tr::tr("Move with the arrow keys, then press Space again. Escape cancels."));
}

bool BoardGestures::type(QChar character, std::optional<Cell> target) {
    if (!leaveStepping())
        return true;
    std::optional<ToolResult> result = target ? applyKey(m_editor.diagram(), *target, character) : std::nullopt;
    if (result) {
        result->followsUp = result->followsUp || m_editor.isQuoted();
        applyResult(*result, Tr::tr("Numbered move"));
    }
    return result.has_value();
}

void BoardGestures::erase(std::optional<Cell> target) {
    if (!leaveStepping())
        return;
    if (const QRect area = m_editor.model().selection(); !area.isEmpty())
        applyResult({withRegionCleared(m_editor.diagram(), area, contextFor(false).stars)}, Tr::tr("Erase"));
    else if (target)
        clickAt(eraserFor(m_editor.diagram()), *target, false);
}

bool BoardGestures::isBusy() const {
    const BoardModel& model = m_editor.model();
    return m_drag || m_picked || !model.selection().isEmpty() || (model.step() && !m_editor.walk());
}

void BoardGestures::cancel() {
    m_drag.reset();
    setPicked(std::nullopt);
    m_editor.model().select({});
    showGhost(std::nullopt);
    m_feedback.withdrawOffer();
    leaveStepping();
}

void BoardGestures::clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key) {
    applyResult(click(m_editor.diagram(), tool, cell, contextFor(alternate)), undoTitle(tool), key);
}

void BoardGestures::applyResult(const ToolResult& result, const QString& title, Document::MergeKey key) {
    const auto commandFor = [this, title, followsUp = result.followsUp](const Diagram& diagram) {
        return followsUp ? commands::addBranch(m_editor.document(), title, diagram, moveCount(m_editor.diagram()))
                         : commands::editCellsTo(title, diagram);
    };
    if (m_editor.walk() && result.diagram)
        return m_chessGestures.play(*result.diagram);
    if (m_editor.walk() && !result.choices.empty()) {
        std::vector<Feedback::Choice> choices;
        choices.reserve(result.choices.size());
        for (const Suggestion& choice : result.choices)
            choices.push_back({choice.title, [this, choice] { m_chessGestures.play(choice.diagram); }});
        m_feedback.offer(result.choices.front().question, choices);
        return m_feedback.focusOffer();
    }
    if (!result.choices.empty()) {
        setPicked(std::nullopt);
        m_runner.offer(result.choices, commandFor);
        return m_feedback.focusOffer();
    }
    if (!result.diagram)
        return m_feedback.showStatus(result.hint);

    const QScopedValueRollback editing(m_editing, true);
    const bool leavesQuotation = result.followsUp && m_editor.isQuoted();
    m_feedback.showStatus(result.hint);
    if (!m_runner.run(commandFor(*result.diagram), {}, key))
        return;
    if (result.followsUp)
        m_feedback.showStatus(leavesQuotation ? Tr::tr("The quoted diagram is unchanged. The move is in a new diagram.")
                                              : Tr::tr("The diagram was full, so the sequence goes on in a new one."));
    m_editor.setLastMove(result.placedMove.value_or(0));
}

void BoardGestures::answer(Cell cell, const QString& text) {
    ToolContext context = contextFor(false);
    context.answer = text;
    applyResult(click(m_editor.diagram(), m_tool, cell, context), undoTitle(m_tool));
}

std::optional<Diagram> BoardGestures::ghostOf(const ToolResult& result) const {
    if (!result.diagram)
        return std::nullopt;
    if (m_editor.walk()) {
        auto ghost = std::get<chess::Diagram>(*m_editor.model().shown());
        ghost.squares = std::get<chess::Diagram>(*result.diagram).squares;
        return ghost;
    }
    Fitted fitted = fitInPlace(m_editor.format(), m_editor.source(), *result.diagram);
    return fitted.acceptable() ? std::optional(std::move(fitted.diagram)) : std::nullopt;
}

std::optional<Diagram> BoardGestures::ghostOfClick(std::optional<Cell> cell) const {
    if (m_editor.walk())
        return std::nullopt;
    if (cell && m_editor.model().step())
        return m_goGestures.ghostAt(m_tool, *cell);
    if (!cell || !m_editor.hasDiagram() || gestureOf(m_tool) == Gesture::Ask || gestureOf(m_tool) == Gesture::Pick)
        return std::nullopt;
    const ToolResult result = click(m_editor.diagram(), m_tool, *cell, contextFor(false));
    return result.preview ? result.preview : ghostOf(result);
}

} // namespace boardmark
