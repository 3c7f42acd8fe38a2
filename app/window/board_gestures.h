#pragma once

#include "app/window/diagram_editor.h"

namespace boardmark {

class BoardView;
class ToolPalette;

/// Why a format cannot hold what a tool makes, or an empty string.
QString obstacleTo(const Tool& tool, const Format& format);

/// Turns presses, drags and keys on the board into edits with the chosen tool, and shows their ghosts.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    BoardGestures(DiagramEditor& editor, BoardView& view, ToolPalette& palette, Feedback& feedback);

signals:
    /// The board was used while it showed an earlier move rather than the diagram.
    void usedWhileStepping();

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
    void press(Cell cell, bool alternate);
    void moveTo(std::optional<Cell> cell);
    void release(std::optional<Cell> cell);
    void activate(Cell cell, bool alternate);
    void type(QChar character);
    void deleteAtTarget();
    void cancel();

    void paintTo(Drag& drag, Cell cell);
    ToolResult resultOf(const Drag& drag, std::optional<Cell> to) const;
    void clickAt(const Tool& tool, Cell cell, bool alternate, Document::MergeKey key = Document::noMerge);
    void take(const ToolResult& result, const Tool& tool, Document::MergeKey key = Document::noMerge);
    void editLink(Cell cell);
    void showGhost(const ToolResult& result);
    void showHoverGhost();

    DiagramEditor& m_editor;
    BoardView& m_view;
    ToolPalette& m_palette;
    Feedback& m_feedback;
    std::optional<Drag> m_drag;
    bool m_editing = false;
};

} // namespace boardmark
