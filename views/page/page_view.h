// Shows the whole document as its readers will see it, with the live board in the place of the current diagram.
#pragma once

#include "views/page/page_blocks.h"
#include "views/page/page_setter.h"

#include <QAbstractScrollArea>

namespace boardmark {

class BoardView;

/// Only what is in view is read and laid out. It scrolls by places in the text, since the whole height is never known.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// `text` must outlive it.
    PageView(const QString& text, const PageSource& source, QWidget* parent = nullptr);

    /// Takes the board in, or with null gives it up.
    void setBoard(BoardView* board);
    void setCurrent(int diagram);
    void setDiagramStyle(const Style& style);
    /// With small type and narrow margins, as a preview.
    void setCompact();
    /// In steps. 0 goes back to the usual size.
    void zoom(int steps);

    /// With `afresh`, the change may have altered how earlier text reads.
    void follow(const ChangeSet& changes, bool afresh);
    void reset();

    int topPosition() const { return m_top; }
    void scrollTo(int position);
    /// Unfolds and scrolls as far as is needed to show a place in the text.
    void reveal(int position);
    /// In the viewport. Null unless the block of that place is in view.
    QRectF rectOf(int position);

signals:
    void diagramChosen(int index);
    void proseChosen(int position);
    /// The user scrolled.
    void scrolled(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Shown {
        PageBlocks::Place place;
        SetBlock set;
        /// Of the column's left and the block's top, in the viewport.
        QPointF origin;

        const article::Block& block() const { return place.block(); }
        QRectF content() const { return set.content.translated(origin); }
    };

    /// The page of the window is laid out only while it has the board.
    bool isInUse() const { return m_board || m_compact; }
    void restyle();
    void invalidate();
    void layOutIfNeeded();
    /// Fills the view from its anchor, and returns how far its content ends above the bottom.
    qreal fill();
    void placeBoard();
    void updateScrollBar();
    void scrollBy(qreal pixels);
    void followScrollBar(int action);
    const Shown* shownAt(QPointF point) const;
    void activate(const article::Block& block, int position);
    void moveCursor(bool down);
    void forward(const QMouseEvent& event);

    const QString& m_text;
    PageBlocks m_blocks;
    PageSetter m_setter;
    Style m_style;
    bool m_compact = false;
    int m_zoom = 0;
    int m_margin = 28;
    BoardView* m_board = nullptr;
    int m_current = 0;

    /// The view starts this far below the top of the space above the block at `m_top`.
    int m_top = 0;
    qreal m_offset = 0;
    std::vector<Shown> m_shown;
    bool m_atEnd = true;
    bool m_stale = true;
    /// The block that the keyboard is on.
    std::optional<int> m_cursor;
    /// A press began on a diagram that was not yet the board, so the rest of the drag is passed on.
    bool m_forwarding = false;
};

} // namespace boardmark
