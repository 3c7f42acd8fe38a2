// Shows the moves of a game or a post with their variations, and lets the user choose one.
#pragma once

#include "views/moves/move_layout.h"

#include <QAbstractScrollArea>

namespace boardmark {

class MovesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Marks {
        bool isTicked = false;
        bool isSelected = false;
    };

    explicit MovesView(QWidget* parent = nullptr);

    void setMoves(MoveList list);
    const MoveList& moves() const { return m_list; }
    int current() const { return m_current; }
    void setCurrent(int move);
    void setMarks(std::function<Marks(int move)> marksOf) { m_marksOf = std::move(marksOf); }
    /// In viewport coordinates.
    QRectF rectOf(int move) const { return m_layout.rectOf(move).translated(-scrolled()); }

    QSize sizeHint() const override { return {300, 300}; }

signals:
    /// `extends` is set while Shift is held, to select the moves from the previous one to this.
    void chosen(int move, bool extends);
    /// For the current move. `pointer` is in global coordinates.
    void menuRequested(QPoint pointer);
    void tickRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QPointF scrolled() const;
    void layOut();
    int moveAt(QPointF point) const;
    void paintStone(QPainter& painter, const MoveLayout::Label& label) const;
    void paintWords(QPainter& painter, const MoveLayout::Label& label) const;

    MoveList m_list;
    MoveLayout m_layout;
    int m_current = 0;
    std::function<Marks(int)> m_marksOf = [](int) { return Marks(); };
};

} // namespace boardmark
