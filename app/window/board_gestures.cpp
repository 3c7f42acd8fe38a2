#include "app/window/board_gestures.h"

#include "app/editor/line_commands.h"
#include "app/window/move_gestures.h"
#include "model/region.h"
#include "model/rules.h"
#include "model/tr.h"
#include "views/board/board_view.h"
#include "views/games.h"
#include "views/panels/tool_palette.h"

#include <QInputDialog>
#include <QScopedValueRollback>

namespace boardmark {

BoardGestures::BoardGestures(Editor& editor, Runner& runner, BoardView& view, ToolPalette& palette, Feedback& feedback,
                             MoveGestures& moves, const Settings& settings)
    : m_editor(editor), m_runner(runner), m_view(view), m_palette(palette), m_feedback(feedback), m_moves(moves),
      m_settings(settings) {
    connect(&view, &BoardView::pressed, this, &BoardGestures::press);
    connect(&view, &BoardView::targetMoved, this, &BoardGestures::moveTo);
    connect(&view, &BoardView::released, this, &BoardGestures::release);
    connect(&view, &BoardView::activated, this, &BoardGestures::activate);
    connect(&view, &BoardView::typed, this, &BoardGestures::type);
    connect(&view, &BoardView::deleteRequested, this, &BoardGestures::deleteAtTarget);
    connect(&view, &BoardView::cancelled, this, &BoardGestures::cancel);
    connect(&palette, &ToolPalette::toolChosen, this, [this] {
        m_drag.reset();
        setPicked(std::nullopt);
        if (gestureOf(m_palette.tool()) != Gesture::Select)
            m_editor.model().select({});
        showHoverGhost();
        m_feedback.withdrawOffer();
        if (const std::optional<Diagram> sample = sampleOf(m_palette.tool()); sample && m_editor.hasDiagram())
            m_runner.offerMarkupFor(*sample);
    });
    // A drag remembers cells of the diagram as it was, so any change from elsewhere ends it.
    connect(&editor, &Editor::refreshed, this, [this] {
        setPicked(std::nullopt);
        if (!m_editing)
            m_drag.reset();
    });
}

/// While the board shows an earlier move, most tools only bring back the whole diagram.
bool BoardGestures::isReady() {
    if (!m_editor.hasDiagram())
        return false;
    const bool showedAll = m_editor.model().shown() == m_editor.diagram();
    m_editor.model().setStep(std::nullopt);
    return showedAll;
}

ToolContext BoardGestures::contextFor(bool alternate) const {
    ToolContext context = m_editor.toolContext(alternate);
    context.highlightsMoves = m_settings.highlightsChessMoves();
    context.captionsMoves = m_settings.captionsChessMoves() && m_editor.format().holdsCaptions();
    return context;
}

void BoardGestures::setPicked(std::optional<Cell> cell) {
    const std::vector<Cell> targets =
        cell ? targetsOf(m_editor.diagram(), m_palette.tool(), *cell, contextFor(false)) : std::vector<Cell>();
    m_picked = targets.empty() ? std::nullopt : cell;
    m_view.setTargets(m_picked, targets);
}

void BoardGestures::pick(Cell cell) {
    const Tool tool = m_palette.tool();
    if (const ToolResult result = m_picked ? resultOf({Drag::Kind::Stroke, tool, *m_picked}, cell) : ToolResult();
        result.diagram || !result.choices.empty())
        return take(result, undoTitle(tool));
    setPicked(cell);
    if (m_picked)
        m_drag = {Drag::Kind::Stroke, tool, cell, cell};
    else
        m_feedback.say(click(m_editor.diagram(), tool, cell, contextFor(false)).hint);
}

void BoardGestures::press(Cell cell, bool alternate, Qt::KeyboardModifiers keys) {
    if ((m_editor.hasDiagram() && m_moves.press(m_palette.tool(), cell, alternate)) || !isReady())
        return;
    const Tool tool = (alternate ? sketchToolFor(m_palette.tool(), keys) : std::nullopt).value_or(m_palette.tool());
    const Gesture gesture = gestureOf(tool);
    const bool occupied = isOccupied(m_editor.diagram(), cell);
    Drag drag{Drag::Kind::Stroke, tool, cell, cell, alternate};
    if (gesture == Gesture::Select && m_editor.model().selection().contains(cell)) {
        drag.kind = Drag::Kind::MoveSelection;
    } else if (gesture == Gesture::Select || gesture == Gesture::Crop) {
        drag.kind = Drag::Kind::Area;
        m_editor.model().select({cell, cell});
    } else if (gesture == Gesture::Ask) {
        return askAt(cell);
    } else if (gesture == Gesture::Pick) {
        return pick(cell);
    } else if (gesture == Gesture::Click) {
        return clickAt(tool, cell, alternate);
    } else if (gesture == Gesture::Paint || (gesture == Gesture::Place && (!occupied || alternate))) {
        // A press on a piece waits instead: it may become a drag that moves it.
        drag.kind = Drag::Kind::Paint;
        drag.removing = clickRemoves(m_editor.diagram(), tool, cell, contextFor(alternate));
        drag.key = m_editor.document().newMergeKey();
        clickAt(tool, cell, alternate, drag.key);
    }
    m_drag = drag;
}

void BoardGestures::moveTo(std::optional<Cell> cell) {
    if (!m_drag)
        return showHoverGhost();
    if (m_drag->kind == Drag::Kind::Stroke || m_drag->kind == Drag::Kind::MoveSelection)
        return showGhost(resultOf(*m_drag, cell));
    if (cell && m_drag->kind == Drag::Kind::Area) {
        m_drag->last = *cell;
        m_editor.model().select(areaBetween(m_drag->from, *cell));
    } else if (cell) {
        paintTo(*m_drag, *cell);
    }
}

/// A quick drag skips cells, so this follows the line on the screen from the last one.
void BoardGestures::paintTo(Drag& drag, Cell cell) {
    const QRectF first = m_view.rectOf(std::exchange(drag.last, cell));
    const QPointF way = m_view.rectOf(cell).center() - first.center();
    const int steps =
        std::max(1, qRound(std::max(std::abs(way.x()), std::abs(way.y())) / std::max(first.width(), 1.0)));
    for (int step = 1; step <= steps; ++step) {
        const std::optional<Cell> passed = m_view.cellAt(first.center() + way * step / steps);
        if (!passed ||
            (gestureOf(drag.tool) == Gesture::Place && !drag.removing && isOccupied(m_editor.diagram(), *passed)))
            continue;
        if (clickRemoves(m_editor.diagram(), drag.tool, *passed, contextFor(drag.alternate)) == drag.removing)
            clickAt(drag.tool, *passed, drag.alternate, drag.key);
    }
}

ToolResult BoardGestures::resultOf(const Drag& drag, std::optional<Cell> to) const {
    const ToolContext context = contextFor(drag.alternate);
    if (gestureOf(drag.tool) == Gesture::Pick && m_editor.isQuoted()) {
        ToolResult played = stroke(branchAfter(m_editor.diagram(), 0), drag.tool, drag.from, to, context);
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
    m_view.setGhost(std::nullopt);
    BoardModel& model = m_editor.model();
    const QRect area = model.selection();
    if (gestureOf(drag->tool) == Gesture::Crop) {
        model.select({});
        if (drag->last != drag->from)
            m_runner.run(commands::crop(area));
    } else if (cell == drag->from && drag->kind == Drag::Kind::Stroke) {
        // With a piece in hand, a click of the right button is for the other colour, and only a drag sketches.
        const Tool tool = gestureOf(m_palette.tool()) == Gesture::Place ? m_palette.tool() : drag->tool;
        if (gestureOf(tool) == Gesture::Place || gestureOf(tool) == Gesture::Sketch)
            clickAt(tool, drag->from, drag->alternate);
    } else if (drag->kind != Drag::Kind::Area && !m_moves.drag(drag->tool, drag->from, cell)) {
        const ToolResult result = resultOf(*drag, cell);
        take(result, undoTitle(drag->tool));
        if (drag->kind == Drag::Kind::MoveSelection && result.diagram && cell)
            model.select(area.translated(*cell - drag->from) & areaOf(m_editor.diagram()));
    }
}

/// Space clicks. With a tool that is dragged, it starts the drag and the next one ends it.
void BoardGestures::activate(Cell cell, bool alternate) {
    if (m_drag)
        return release(cell);
    const Gesture gesture = gestureOf(m_palette.tool());
    press(cell, alternate);
    if (gesture == Gesture::Paint || gesture == Gesture::Place || (gesture == Gesture::Pick && !alternate))
        release(cell);
    else if (m_drag)
        m_feedback.say(Tr::tr("Move with the arrow keys, then press Space again. Escape cancels."));
}

void BoardGestures::type(QChar character) {
    if (!isReady())
        return;
    const std::optional<Cell> cell = m_view.target();
    if (std::optional<ToolResult> result = cell ? typedAt(m_editor.diagram(), *cell, character) : std::nullopt) {
        result->followsUp = result->followsUp || m_editor.isQuoted();
        return take(*result, Tr::tr("Numbered move"));
    }
    const ToolEntry* entry = m_palette.entryForKey(character);
    if (!entry)
        return;
    const Tool tool = entry->tool;
    m_feedback.say(entry->name);
    m_palette.choose(tool);
    const bool actsOnClick = gestureOf(tool) == Gesture::Place || gestureOf(tool) == Gesture::Click;
    if (cell && actsOnClick && viewOf(gameOf(m_editor.diagram())).keysPlace)
        clickAt(tool, *cell, false);
}

void BoardGestures::deleteAtTarget() {
    if (!isReady())
        return;
    if (const QRect area = m_editor.model().selection(); !area.isEmpty())
        take({withRegionCleared(m_editor.diagram(), area, contextFor(false).stars)}, Tr::tr("Erase"));
    else if (const std::optional<Cell> cell = m_view.target())
        clickAt(eraserFor(m_editor.diagram()), *cell, false);
}

void BoardGestures::cancel() {
    m_drag.reset();
    setPicked(std::nullopt);
    m_editor.model().select({});
    m_view.setGhost(std::nullopt);
    m_feedback.withdrawOffer();
    isReady();
}

void BoardGestures::clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key) {
    take(click(m_editor.diagram(), tool, cell, contextFor(alternate)), undoTitle(tool), key);
}

void BoardGestures::take(const ToolResult& result, const QString& title, Document::MergeKey key) {
    const auto commandFor = [this, title, followsUp = result.followsUp](const Diagram& diagram) {
        return followsUp ? commands::addBranch(m_editor.document(), title, diagram, moveCount(m_editor.diagram()))
                         : commands::correctTo(title, diagram);
    };
    if (!result.choices.empty()) {
        setPicked(std::nullopt);
        m_runner.offer(result.choices, commandFor);
        return m_feedback.focusBanner();
    }
    if (!result.diagram)
        return m_feedback.say(result.hint);

    const QScopedValueRollback editing(m_editing, true);
    const bool leavesQuotation = result.followsUp && m_editor.isQuoted();
    m_feedback.say({});
    if (!m_runner.run(commandFor(*result.diagram), {}, key))
        return;
    if (result.followsUp)
        m_feedback.say(leavesQuotation ? Tr::tr("The quotation stays as it is, and play goes on in a new diagram.")
                                       : Tr::tr("The diagram was full, so the sequence goes on in a new one."));
    m_editor.setLastMove(result.placedMove.value_or(0));
}

void BoardGestures::askAt(Cell cell) {
    const ToolEntry entry = m_palette.entry();
    const Diagram diagram = m_editor.diagram();
    ToolContext context = contextFor(false);
    bool accepted = false;
    context.answer = QInputDialog::getText(&m_view, entry.name, entry.question, QLineEdit::Normal,
                                           answerAt(diagram, cell), &accepted)
                         .trimmed();
    // The file may have been reloaded while the dialog was open.
    if (accepted && m_editor.model().diagram() == diagram)
        take(click(diagram, entry.tool, cell, context), undoTitle(entry.tool));
}

void BoardGestures::showGhost(const ToolResult& result) {
    std::optional<Diagram> ghost;
    if (result.diagram) {
        if (Fitted fitted = m_editor.format().fit(*result.diagram); fitted.acceptable())
            ghost = std::move(fitted.diagram);
    }
    m_view.setGhost(ghost);
}

void BoardGestures::showHoverGhost() {
    const std::optional<Cell> cell = m_view.target();
    if (cell && m_editor.model().step())
        return m_view.setGhost(m_moves.ghostAt(m_palette.tool(), *cell));
    if (!cell || !m_editor.hasDiagram() || gestureOf(m_palette.tool()) == Gesture::Ask ||
        gestureOf(m_palette.tool()) == Gesture::Pick)
        return m_view.setGhost(std::nullopt);
    const ToolResult result = click(m_editor.diagram(), m_palette.tool(), *cell, contextFor(false));
    if (result.preview)
        m_view.setGhost(result.preview);
    else
        showGhost(result);
}

} // namespace boardmark
