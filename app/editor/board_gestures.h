// Turns presses, drags and keys on the board's cells into edits with the chosen tool.
#pragma once

#include "app/editor/chess_gestures.h"
#include "app/editor/command_runner.h"
#include "app/editor/go_gestures.h"

namespace boardmark {

/// Uses no widgets: the window forwards input to it and displays what it signals.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    BoardGestures(Editor& editor, CommandRunner& runner, Feedback& feedback, const Settings& settings);

    GoGestures& goGestures() { return m_goGestures; }
    ChessGestures& chessGestures() { return m_chessGestures; }
    const Tool& tool() const { return m_tool; }
    /// The tool must belong to the current diagram's game by the time of the next gesture.
    void setTool(const Tool& tool) { m_tool = tool; }
    /// `setTool` for a user's choice: also ends any gesture, and may offer a format that supports the tool.
    void chooseTool(const Tool& tool);

    /// `alternate` is the right button.
    void press(Cell cell, bool alternate, Qt::KeyboardModifiers keys = {});
    /// No cell means that the pointer is off the board.
    void moveTo(std::optional<Cell> cell);
    void release(std::optional<Cell> cell);
    /// The cell painted last, during a paint drag.
    std::optional<Cell> lastPainted() const;
    /// A keyboard click. With a drag tool, the first call starts the drag and the second ends it.
    void activate(Cell cell, bool alternate);
    /// False if the key is not handled, so that it may select a tool.
    bool type(QChar character, std::optional<Cell> target);
    void clickAt(Cell cell) {
        if (leaveStepping())
            clickAt(m_tool, cell, false);
    }
    /// Applies the text that the user entered after `textRequested`.
    void answer(Cell cell, const QString& text);
    /// Erases the selection or, without one, the `target` cell.
    void erase(std::optional<Cell> target);
    void cancel();
    /// Whether `cancel` has anything to end.
    bool isBusy() const;

signals:
    /// A preview of the diagram if the gesture ended here. Null if it would not change.
    void ghostChanged(const boardmark::Diagram* ghost);
    /// A piece was picked up at `from`, and may move to `cells`.
    void targetsChanged(std::optional<boardmark::Cell> from, const std::vector<boardmark::Cell>& cells);
    void textRequested(boardmark::Cell cell);
    /// A Go point was clicked with Alt, to be named in the prose.
    void nameRequested(boardmark::Cell cell);
    /// A numbered stone was clicked with the hand's right button. The board has stepped to its move.
    void moveMenuRequested();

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

    /// Leaves move stepping. False if there is no diagram or the board changed, in which case the gesture is dropped.
    bool leaveStepping();
    ToolContext contextFor(bool alternate) const;
    /// For `Gesture::Pick`: moves the picked piece to `cell` if it can, or else picks up the piece there.
    void pick(Cell cell);
    /// The diagram that a piece is picked up in, and the tool that does it.
    std::pair<Diagram, Tool> pickingContext() const;
    void setPicked(std::optional<Cell> cell);
    void paint(Drag& drag, Cell cell);
    ToolResult resultOf(const Drag& drag, std::optional<Cell> to) const;
    void clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key = Document::noMerge);
    void applyResult(const ToolResult& result, const QString& title, Document::MergeKey key = Document::noMerge);
    void showGhost(const std::optional<Diagram>& ghost) { emit ghostChanged(ghost ? &*ghost : nullptr); }
    std::optional<Diagram> ghostOf(const ToolResult& result) const;
    std::optional<Diagram> ghostOfClick(std::optional<Cell> cell) const;

    Editor& m_editor;
    CommandRunner& m_runner;
    Feedback& m_feedback;
    const Settings& m_settings;
    GoGestures m_goGestures;
    ChessGestures m_chessGestures;
    Tool m_tool;
    std::optional<Drag> m_drag;
    std::optional<Cell> m_picked;
    bool m_editing = false;
};

} // namespace boardmark
