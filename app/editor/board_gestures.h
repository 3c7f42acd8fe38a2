// Turns presses, drags and keys on the board's cells into edits with the chosen tool.
#pragma once

#include "app/editor/go_gestures.h"
#include "app/editor/runner.h"

namespace boardmark {

/// It knows no widget. The window tells it what the user does, and shows what it signals.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    BoardGestures(Editor& editor, Runner& runner, Feedback& feedback, const Settings& settings);

    GoGestures& moves() { return m_moves; }
    const Tool& tool() const { return m_tool; }
    /// The tool must be of the current diagram's game whenever a gesture is made.
    void setTool(const Tool& tool) { m_tool = tool; }
    /// The same as the user's choice, which ends a gesture and may bring the offer of another markup.
    void chooseTool(const Tool& tool);

    /// `alternate` is the right button.
    void press(Cell cell, bool alternate, Qt::KeyboardModifiers keys = {});
    /// Nothing is off the board.
    void moveTo(std::optional<Cell> cell);
    void release(std::optional<Cell> cell);
    /// The cell that a drag has painted last, while there is one.
    std::optional<Cell> lastPainted() const;
    /// A click by the keyboard. With a tool that is dragged, it starts the drag and the next one ends it.
    void activate(Cell cell, bool alternate);
    /// False if the key is free to choose a tool.
    bool type(QChar character, std::optional<Cell> target);
    void clickAt(Cell cell) { clickAt(m_tool, cell, false); }
    /// What the user replied to `answerWanted`.
    void answer(Cell cell, const QString& text);
    /// Erases the selection, or else the target.
    void erase(std::optional<Cell> target);
    void cancel();

signals:
    /// What the diagram would become if the gesture ended here. Null if it would not change.
    void ghostChanged(const boardmark::Diagram* ghost);
    /// A piece is picked up, and these are the cells that it may go to.
    void targetsChanged(std::optional<boardmark::Cell> from, const std::vector<boardmark::Cell>& cells);
    void answerWanted(boardmark::Cell cell);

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

    /// Ends any stepping. False if that changed what the board shows, which is then all that the gesture does.
    bool isReady();
    ToolContext contextFor(bool alternate) const;
    /// With a tool that picks: plays to a target, or else takes up what is at the cell.
    void pick(Cell cell);
    void setPicked(std::optional<Cell> cell);
    void paint(Drag& drag, Cell cell);
    ToolResult resultOf(const Drag& drag, std::optional<Cell> to) const;
    void clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key = Document::noMerge);
    void take(const ToolResult& result, const QString& title, Document::MergeKey key = Document::noMerge);
    void showGhost(const std::optional<Diagram>& ghost) { emit ghostChanged(ghost ? &*ghost : nullptr); }
    std::optional<Diagram> ghostOf(const ToolResult& result) const;
    std::optional<Diagram> ghostOfClick(std::optional<Cell> cell) const;

    Editor& m_editor;
    Runner& m_runner;
    Feedback& m_feedback;
    const Settings& m_settings;
    GoGestures m_moves;
    Tool m_tool;
    std::optional<Drag> m_drag;
    std::optional<Cell> m_picked;
    bool m_editing = false;
};

} // namespace boardmark
