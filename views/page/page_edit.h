// The page with a caret. It turns keys, clicks and drops into requests, and changes no text itself.
#pragma once

#include "views/page/caret_stops.h"

#include <QElapsedTimer>
#include <QMimeData>
#include <QTimer>

namespace boardmark {

class PageEdit : public PageView {
    Q_OBJECT

public:
    PageEdit(const QString& text, PageBlocks::Sections sections, ArticleDiagrams diagrams, QWidget* parent = nullptr);

    int anchor() const { return m_anchor; }
    int caret() const { return m_caret; }
    TextRange selection() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }
    /// `composition` is underlined, as the text that an input method has not yet committed.
    void setSelection(int anchor, int caret, TextRange composition = {});
    /// Unfolds and scrolls as far as is needed.
    void revealCaret();
    /// In viewport coordinates. Null while it is out of view.
    QRectF caretRect();
    int caretNear(QPointF point);
    CaretStops stops() { return CaretStops(*this); }
    /// Marks the current diagram as the one that keys and tools act on.
    void setChosen(bool isChosen);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void selectionRequested(int anchor, int caret);
    void typed(const QString& text);
    void composed(const QString& committed, const QString& uncommitted);
    void enterPressed();
    /// -1 for Backspace, and 1 for Delete.
    void erasePressed(int direction);
    /// For what cannot be edited on the page.
    void sourceRequested(boardmark::TextRange range);
    void diagramChosen(int index);
    /// A character was clicked, without a drag.
    void characterClicked(int position);
    void dragRequested();
    void dropped(const QMimeData* data, int position, bool isMove);
    /// `position` is that of the character under the pointer or the caret. `pointer` is in global coordinates.
    void menuRequested(int position, QPoint pointer);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Press : quint8 { None, Selecting, OnSelection, OnBoard };

    // In page_keys.cpp
    bool moveByKey(const QKeyEvent& key);
    bool editByKey(const QKeyEvent& key);
    TextRange targetOf(QKeySequence::StandardKey move, TextRange from);
    void pressEnter();
    /// Makes the caret's position the one at which it is shown.
    void settle();

    QRectF rectAt(int position);
    int characterUnder(QPointF point);
    /// The range of what is not understood, if that is under the point.
    std::optional<TextRange> unknownUnder(QPointF point);
    void chooseDiagram(int index);
    void forward(const QMouseEvent& event);
    void restartBlinking();

    int m_anchor = 0;
    int m_caret = 0;
    TextRange m_composition;
    /// Where Up and Down aim, while no other move is made.
    std::optional<qreal> m_goalX;
    std::optional<int> m_dropPosition;
    bool m_isChosen = false;

    QTimer m_blinker;
    bool m_isCaretLit = true;
    Press m_press = Press::None;
    QPointF m_pressPoint;
    /// Since the last double click.
    QElapsedTimer m_clickTimer;
};

} // namespace boardmark
