// Shows the whole document as its readers will see it, with the editable board in place of the current diagram.
#pragma once

#include "views/page/page_blocks.h"
#include "views/render/article/article_renderer.h"

#include <QAbstractScrollArea>

namespace boardmark {

class BoardView;

/// Parses and lays out only what is visible. It scrolls by text position, since the total height is never known.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// `text` must outlive the view.
    PageView(const QString& text, PageBlocks::Sections sections, ArticleDiagrams diagrams, QWidget* parent = nullptr);

    /// Embeds the editable board. Null releases it.
    void setBoard(BoardView* board);
    void setCurrent(int diagram);
    void setDiagramStyle(const Style& style);
    void setPictures(const PictureFolder& pictures);
    /// With small type and narrow margins, as a preview.
    void setCompact();
    /// Zooms by steps. 0 resets to the default size.
    void zoom(int steps);

    /// Highlights the words in these ranges of the text.
    void setLitRanges(const std::vector<TextRange>& ranges);
    /// Updates the view after an edit.
    void follow(const ChangeSet& changes);
    void reset();

    /// The text position of the first block in view.
    int topPosition() const;
    void scrollTo(int position);
    /// Unfolds and scrolls as far as is needed to show a text position.
    void reveal(int position);
    /// The block at a text position, in viewport coordinates. Null if it is not visible.
    QRectF rectOf(int position);

    // For a caret
    const QString& text() const { return m_text; }
    const PageBlocks& blocks() const { return m_blocks; }
    /// Relative to its group.
    PlacedBlock placementOf(const PageBlocks::Place& place);
    /// That of its group, in viewport coordinates. Nothing while that is out of view.
    std::optional<QPointF> originOf(const PageBlocks::Place& place) const;
    /// The text column, in viewport coordinates.
    QRectF column() const;
    QString describe(const article::Block& block) const { return m_renderer.describe(block); }

    /// The width that stays free on the left of the column.
    void reserveLeft(int width);

signals:
    /// `position` is that of the character under the pointer, or -1. `pointer` is in global coordinates.
    void pointerMoved(int position, QPoint pointer);
    /// The user scrolled.
    void scrolled(int position);
    /// In viewport coordinates. Null while it is out of view.
    void boardPlaced(QRect rect);

protected:
    struct VisibleBlock {
        const article::Block& block;
        const PlacedBlock& placed;
        /// In viewport coordinates.
        QRectF rect;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { emit pointerMoved(-1, {}); }

    BoardView* board() const { return m_board; }
    int current() const { return m_current; }
    bool isAtEnd() const { return m_atEnd; }
    qreal contentBottom() const;
    void invalidate();
    void layOutIfNeeded();
    void scrollBy(qreal pixels);
    /// Valid until the page is laid out again.
    std::vector<VisibleBlock> visibleBlocks() const;
    std::optional<VisibleBlock> blockAt(QPointF point) const;
    /// Folds or unfolds the spoiler that has this title.
    void toggle(const article::Block& title);
    void unfoldAround(int position);

private:
    struct VisibleGroup {
        PageBlocks::Place place;
        std::shared_ptr<const GroupLayout> layout;
        /// The column's left edge and the group's top, in viewport coordinates.
        QPointF origin;
    };

    /// The main page view is laid out only while it holds the board.
    bool isInUse() const { return m_board || m_compact; }
    void restyle();
    /// Lays out the visible blocks from `m_top`, and returns the unused height at the bottom.
    qreal fill();
    void placeBoard();
    void updateScrollBar();
    void followScrollBar(int action);
    std::shared_ptr<const GroupLayout> layoutOf(const PageBlocks::Place& place);

    const QString& m_text;
    PageBlocks m_blocks;
    ArticleRenderer m_renderer;
    Style m_style;
    bool m_compact = false;
    int m_zoom = 0;
    int m_margin = 28;
    int m_reservedLeft = 0;
    BoardView* m_board = nullptr;
    int m_current = 0;

    /// The scroll position: the text position of the first group, and the pixels scrolled past the top of its gap.
    int m_top = 0;
    qreal m_offset = 0;
    std::vector<VisibleGroup> m_shown;
    bool m_atEnd = true;
    bool m_stale = true;
    std::vector<TextRange> m_litRanges;
};

} // namespace boardmark
