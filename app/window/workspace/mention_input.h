// Connects the mentions in the text and on the page to the board.
#pragma once

#include "app/editor/board_gestures.h"

class QKeyEvent;

namespace boardmark {

class CentralView;
class PositionPopup;
class TextPane;

/// Pointing at a mention previews it, a click puts it on the board, and Left and Right then walk its line.
class MentionInput : public QObject {
    Q_OBJECT

public:
    MentionInput(Editor& editor, BoardGestures& gestures, Feedback& feedback, TextPane& pane, CentralView& view);

    /// Whether it is changing the current diagram or the caret, neither of which must then follow the other.
    bool isNavigating() const { return m_isNavigating; }
    /// While chess moves would be written at the caret, shows the position there.
    void followCaret();

signals:
    /// For a right click on the page, or on a move in the text pane. If it is on a move, that is on the board by now.
    void menuRequested(bool isOnMove, QPoint pointer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void preview(int position, QPoint pointer);
    void choose(int position);
    bool walk(const QKeyEvent& key);
    void moveCaret(int position);
    void light(std::optional<Cell> cell);
    void typeName(Cell cell);

    Editor& m_editor;
    BoardGestures& m_gestures;
    Feedback& m_feedback;
    TextPane& m_pane;
    CentralView& m_view;
    /// Created on first use, to keep start-up fast.
    PositionPopup* m_popup = nullptr;
    int m_previewed = Mention::none;
    /// A mention was clicked, and no other key has been pressed since.
    bool m_isWalking = false;
    bool m_isNavigating = false;
};

} // namespace boardmark
