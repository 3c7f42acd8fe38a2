#include "app/window/board_gestures.h"

#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/go/tools.h"
#include "model/region.h"
#include "model/tr.h"
#include "parsers/editing/patch.h"
#include "views/board/board_view.h"
#include "views/panels/tool_palette.h"

#include <QInputDialog>
#include <QScopedValueRollback>

namespace boardmark {
namespace {

using Kind = Tool::Kind;

QString undoTitle(const Tool& tool) {
    switch (tool.kind) {
    case Kind::Move: return Tr::tr("Numbered move");
    case Kind::Erase: return Tr::tr("Erase");
    case Kind::Crop: return Tr::tr("Crop");
    default: return Tr::tr("Board edit");
    }
}

} // namespace

QString obstacleTo(const Tool& tool, const Format& format) {
    const Cell cell(1, 1);
    const Diagram empty = format.game() == Game::Go ? Diagram(go::emptyBoard({4, 4})) : Diagram(chess::Diagram{});
    std::optional<Diagram> sample;
    if (tool.kind == Kind::Link)
        sample = go::withLink(std::get<go::Diagram>(empty), cell, QStringLiteral("a"));
    else if (tool.kind == Kind::Box)
        sample = click(empty, {Kind::Piece, {}, chess::Code::of("kL")}, cell, {}).diagram;
    else
        sample = (gestureOf(tool) == Gesture::Stroke ? stroke(empty, tool, cell, Cell(2, 2), {})
                                                     : click(empty, tool, cell, {}))
                     .diagram;
    return sample ? refusalOf(format.fit(*sample)) : QString();
}

BoardGestures::BoardGestures(DiagramEditor& editor, BoardView& view, ToolPalette& palette, Feedback& feedback)
    : m_editor(editor), m_view(view), m_palette(palette), m_feedback(feedback) {
    connect(&view, &BoardView::pressed, this, &BoardGestures::press);
    connect(&view, &BoardView::targetMoved, this, &BoardGestures::moveTo);
    connect(&view, &BoardView::released, this, &BoardGestures::release);
    connect(&view, &BoardView::activated, this, &BoardGestures::activate);
    connect(&view, &BoardView::typed, this, &BoardGestures::type);
    connect(&view, &BoardView::deleteRequested, this, &BoardGestures::deleteAtTarget);
    connect(&view, &BoardView::cancelled, this, &BoardGestures::cancel);
    connect(&palette, &ToolPalette::toolChosen, this, [this] {
        m_drag.reset();
        if (m_palette.tool().kind != Kind::Select)
            m_editor.model().select({});
        showHoverGhost();
    });
    // A drag holds cells of the diagram it began on.
    connect(&editor, &DiagramEditor::refreshed, this, [this] {
        if (!m_editing)
            m_drag.reset();
    });
}

bool BoardGestures::isReady() {
    if (!m_editor.hasDiagram())
        return false;
    if (m_view.shown() == m_editor.diagram())
        return true;
    emit usedWhileStepping();
    return false;
}

void BoardGestures::press(Cell cell, bool alternate) {
    if (!isReady())
        return;
    const Tool tool = m_palette.tool();
    const bool occupied = isOccupied(m_editor.diagram(), cell);
    Drag drag{Drag::Kind::Stroke, tool, cell, cell, alternate};
    if (tool.kind == Kind::Select && m_editor.model().selection().contains(cell)) {
        drag.kind = Drag::Kind::MoveSelection;
    } else if (gestureOf(tool) == Gesture::Area) {
        drag.kind = Drag::Kind::Area;
        m_editor.model().select({cell, cell});
    } else if (gestureOf(tool) == Gesture::Click) {
        return clickAt(tool, cell, alternate);
    } else if (gestureOf(tool) == Gesture::Paint && !(tool.kind == Kind::Piece && occupied && !alternate)) {
        // A press on a piece waits instead: it may become a drag that moves it.
        drag.kind = Drag::Kind::Paint;
        drag.removing = clickRemoves(m_editor.diagram(), tool, cell, m_editor.toolContext(alternate));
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
        if (!passed || (drag.tool.kind == Kind::Piece && !drag.removing && isOccupied(m_editor.diagram(), *passed)))
            continue;
        if (clickRemoves(m_editor.diagram(), drag.tool, *passed, m_editor.toolContext(drag.alternate)) == drag.removing)
            clickAt(drag.tool, *passed, drag.alternate, drag.key);
    }
}

ToolResult BoardGestures::resultOf(const Drag& drag, std::optional<Cell> to) const {
    const ToolContext context = m_editor.toolContext(drag.alternate);
    if (drag.kind == Drag::Kind::Stroke)
        return stroke(m_editor.diagram(), drag.tool, drag.from, to, context);
    if (!to)
        return {};
    const auto moved =
        withRegionMoved(m_editor.diagram(), m_editor.model().selection(), *to - drag.from, context.stars);
    return {moved, moved ? QString() : Tr::tr("The selection does not fit there.")};
}

void BoardGestures::release(std::optional<Cell> cell) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->kind == Drag::Kind::Paint)
        return;
    m_view.setGhost(std::nullopt);
    BoardModel& model = m_editor.model();
    const QRect area = model.selection();
    if (drag->tool.kind == Kind::Crop) {
        model.select({});
        if (drag->last != drag->from)
            take({go::reframed(std::get<go::Diagram>(m_editor.diagram()), area)}, drag->tool);
    } else if (drag->tool.kind == Kind::Piece && cell == drag->from) {
        clickAt(drag->tool, drag->from, drag->alternate);
    } else if (drag->kind != Drag::Kind::Area) {
        const ToolResult result = resultOf(*drag, cell);
        take(result, drag->tool);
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
    if (gesture == Gesture::Click || gesture == Gesture::Paint)
        release(cell);
    else if (m_drag)
        m_feedback.say(Tr::tr("Move with the arrow keys, then press Space again. Escape cancels."));
}

void BoardGestures::type(QChar character) {
    if (!isReady())
        return;
    const std::optional<Cell> cell = m_view.target();
    if (const auto* position = std::get_if<go::Diagram>(&m_editor.diagram());
        position && cell && isAsciiDigit(character)) {
        // A digit places that move whatever the rules say, as typing it in the text would.
        const int number = position->firstNumber + (character.digitValue() + 9) % 10;
        go::Diagram changed = *position;
        go::setPoint(changed, *cell, {.stone = go::colorOfMove(changed, number), .number = number});
        return take({.diagram = changed, .placedMove = number}, {Kind::Move});
    }
    const ToolEntry* entry = m_palette.entryForKey(character);
    if (!entry)
        return;
    const Tool tool = entry->tool;
    const QString obstacle = m_palette.choose(tool);
    m_feedback.say(obstacle.isEmpty() ? entry->name : obstacle);
    if (obstacle.isEmpty() && cell && (tool.kind == Kind::Piece || tool.kind == Kind::Box))
        clickAt(tool, *cell, false);
}

void BoardGestures::deleteAtTarget() {
    if (!isReady())
        return;
    if (const QRect area = m_editor.model().selection(); !area.isEmpty())
        take({withRegionCleared(m_editor.diagram(), area, m_editor.toolContext().stars)}, {Kind::Erase});
    else if (const std::optional<Cell> cell = m_view.target())
        clickAt({Kind::Erase}, *cell, false);
}

void BoardGestures::cancel() {
    m_drag.reset();
    m_editor.model().select({});
    m_view.setGhost(std::nullopt);
    m_feedback.withdrawOffer();
    isReady();
}

void BoardGestures::clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key) {
    if (tool.kind == Kind::Link)
        editLink(cell);
    else
        take(click(m_editor.diagram(), tool, cell, m_editor.toolContext(alternate)), tool, key);
}

void BoardGestures::take(const ToolResult& result, const Tool& tool, Document::MergeKey key) {
    if (!result.diagram)
        return m_feedback.say(result.hint);
    const QScopedValueRollback editing(m_editing, true);
    const Format& format = m_editor.format();
    m_feedback.say({});
    if (result.followsUp) {
        m_editor.insert(format.write(format.fit(*result.diagram).diagram), undoTitle(tool));
        m_feedback.say(Tr::tr("The diagram was full, so the sequence goes on in a new one."));
    } else if (!m_editor.commit(*result.diagram, undoTitle(tool), key)) {
        return;
    }
    m_editor.setLastMove(result.placedMove.value_or(0));
    if (const std::optional<int> gap = result.gapInMoves) {
        const auto renumber = [this, number = *gap] {
            m_editor.commit(go::renumberedAfter(std::get<go::Diagram>(m_editor.diagram()), number,
                                                m_editor.format().moveLimit() > 0),
                            Tr::tr("Renumber"));
        };
        m_feedback.offer(Tr::tr("Move %1 is gone. Renumber the moves after it?").arg(*gap),
                         {{Tr::tr("Renumber"), renumber}});
    }
}

void BoardGestures::editLink(Cell cell) {
    const go::Diagram position = std::get<go::Diagram>(m_editor.diagram());
    const go::Link* link = go::linkAt(position, cell);
    bool accepted = false;
    const QString target =
        QInputDialog::getText(&m_view, Tr::tr("Link"), Tr::tr("Page or address (empty for no link):"),
                              QLineEdit::Normal, link ? link->target : QString(), &accepted);
    // The file may have been reloaded while the dialog was open.
    if (accepted && m_editor.hasDiagram() && m_editor.diagram() == Diagram(position))
        take({go::withLink(position, cell, target.trimmed())}, {Kind::Link});
}

void BoardGestures::showGhost(const ToolResult& result) {
    std::optional<Diagram> ghost;
    if (result.diagram) {
        if (Fitted fitted = m_editor.format().fit(*result.diagram); refusalOf(fitted).isEmpty())
            ghost = std::move(fitted.diagram);
    }
    m_view.setGhost(ghost);
}

void BoardGestures::showHoverGhost() {
    const std::optional<Cell> cell = m_view.target();
    if (!cell || !m_editor.hasDiagram() || m_view.shown() != m_editor.diagram())
        return m_view.setGhost(std::nullopt);
    ToolResult result = click(m_editor.diagram(), m_palette.tool(), *cell, m_editor.toolContext());
    if (result.followsUp && result.diagram) {
        // Only the stone is shown, not the whole diagram it would start.
        go::Diagram shown = std::get<go::Diagram>(m_editor.diagram());
        go::setPoint(shown, *cell, std::get<go::Diagram>(*result.diagram).points[*cell]);
        return m_view.setGhost(shown);
    }
    showGhost(result);
}

} // namespace boardmark
