// Applies the chosen tool where the user clicks, drags or types on the board.
#pragma once

#include "app/window/runner.h"
#include "model/tool.h"

namespace boardmark {

class BoardView;
class MoveGestures;
class ToolPalette;

/// Turns presses, drags and keys on the board into edits with the chosen tool, and shows their ghosts.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    BoardGestures(Editor& editor, Runner& runner, BoardView& view, ToolPalette& palette, Feedback& feedback,
                  MoveGestures& moves, const Settings& settings);

private:
    struct Drag {
        enum class Kind { Paint, Stroke, Area, MoveSelection };

        Kind kind;
        Tool tool;
        Cell from;
        Cell last;
        bool alternate = false;
        bool removing = false;
        Document::MergeKey key = Document::noMerge;
    };

    bool isReady();
    ToolContext contextFor(bool alternate) const;
    void press(Cell cell, bool alternate, Qt::KeyboardModifiers keys = {});
    /// With a tool that picks: plays to a target, or else takes up what is at the cell.
    void pick(Cell cell);
    void setPicked(std::optional<Cell> cell);
    void moveTo(std::optional<Cell> cell);
    void release(std::optional<Cell> cell);
    void activate(Cell cell, bool alternate);
    void type(QChar character);
    void deleteAtTarget();
    void cancel();

    void paintTo(Drag& drag, Cell cell);
    ToolResult resultOf(const Drag& drag, std::optional<Cell> to) const;
    void clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key = Document::noMerge);
    void take(const ToolResult& result, const QString& title, Document::MergeKey key = Document::noMerge);
    void askAt(Cell cell);
    void showGhost(const ToolResult& result);
    void showHoverGhost();

    Editor& m_editor;
    Runner& m_runner;
    BoardView& m_view;
    ToolPalette& m_palette;
    Feedback& m_feedback;
    MoveGestures& m_moves;
    const Settings& m_settings;
    std::optional<Drag> m_drag;
    std::optional<Cell> m_picked;
    bool m_editing = false;
};

} // namespace boardmark
