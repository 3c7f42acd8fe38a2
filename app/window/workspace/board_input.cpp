#include "app/window/workspace/board_input.h"

#include "app/editor/board_gestures.h"
#include "app/editor/stepping.h"
#include "views/board/board_view.h"
#include "views/games.h"
#include "views/panels/tool_palette.h"

#include <QInputDialog>

namespace boardmark {
namespace {

/// A fast drag skips cells, so this paints every cell on the line between two mouse events.
void paintAlong(const BoardView& view, BoardGestures& gestures, Cell from, Cell to) {
    const QRectF first = view.rectOf(from);
    const QPointF way = view.rectOf(to).center() - first.center();
    const int steps =
        std::max(1, qRound(std::max(std::abs(way.x()), std::abs(way.y())) / std::max(first.width(), 1.0)));
    for (int step = 1; step <= steps; ++step)
        gestures.moveTo(view.cellAt(first.center() + way * step / steps));
}

void chooseByKey(const BoardView& view, ToolPalette& palette, BoardGestures& gestures, Feedback& feedback, QChar key) {
    const ToolEntry* entry = palette.entryForKey(key);
    if (!entry)
        return;
    const Tool tool = entry->tool;
    feedback.showStatus(entry->name);
    palette.choose(tool);
    const bool actsOnClick = gestureOf(tool) == Gesture::Place || gestureOf(tool) == Gesture::Click;
    if (const std::optional<Cell> target = view.target();
        target && actsOnClick && viewOf(static_cast<Game>(tool.index())).keysApplyTool)
        gestures.clickAt(*target);
}

void askForAnswer(BoardView& view, const ToolPalette& palette, BoardGestures& gestures, Cell cell) {
    const Diagram diagram = view.model().diagram().value();
    bool accepted = false;
    const QString text = QInputDialog::getText(&view, palette.entry().name, palette.entry().question, QLineEdit::Normal,
                                               promptValueAt(diagram, cell), &accepted);
    // The file may have been reloaded while the dialog was open.
    if (accepted && view.model().diagram() == diagram)
        gestures.answer(cell, text.trimmed());
}

} // namespace

void connectBoardInput(BoardView& view, ToolPalette& palette, BoardGestures& gestures, Editor& editor,
                       Feedback& feedback) {
    QObject::connect(&view, &BoardView::pressed, &gestures, &BoardGestures::press);
    QObject::connect(&view, &BoardView::released, &gestures, &BoardGestures::release);
    QObject::connect(&view, &BoardView::activated, &gestures, &BoardGestures::activate);
    QObject::connect(&view, &BoardView::cancelled, &gestures, &BoardGestures::cancel);
    QObject::connect(&view, &BoardView::deleteRequested, &gestures, [&] { gestures.erase(view.target()); });
    QObject::connect(&view, &BoardView::targetMoved, &gestures, [&](std::optional<Cell> cell) {
        const std::optional<Cell> last = gestures.lastPainted();
        last&& cell ? paintAlong(view, gestures, *last, *cell) : gestures.moveTo(cell);
    });
    QObject::connect(&view, &BoardView::typed, &gestures, [&](QChar key) {
        if (!gestures.type(key, view.target()))
            chooseByKey(view, palette, gestures, feedback, key);
    });
    QObject::connect(&palette, &ToolPalette::toolChosen, &gestures, [&] {
        gestures.chooseTool(palette.tool());
        gestures.moveTo(view.target());
    });
    QObject::connect(&gestures, &BoardGestures::ghostChanged, &view, &BoardView::setPreview);
    QObject::connect(&gestures, &BoardGestures::targetsChanged, &view, &BoardView::setTargets);
    QObject::connect(&gestures, &BoardGestures::textRequested, &view,
                     [&](Cell cell) { askForAnswer(view, palette, gestures, cell); });

    editor.model().setLineFinder([&] { return linePlaceOf(editor); });
    QObject::connect(&editor.model(), &BoardModel::lineStepRequested, &editor,
                     [&](int moves) { stepTo(editor, moves); });
    QObject::connect(&view, &BoardView::wheelTurned, &editor, [&](int notches) { stepBy(editor, notches, false); });
}

} // namespace boardmark
