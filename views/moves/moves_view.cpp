#include "views/moves/moves_view.h"

#include "model/text/tr.h"
#include "views/controls/appearance.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace boardmark {

MovesView::MovesView(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(Tr::tr("Moves and variations"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QScrollBar* bar : {verticalScrollBar(), horizontalScrollBar()})
        bar->setSingleStep(fontMetrics().height());
    layOut();
}

QPointF MovesView::scrolled() const {
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void MovesView::setMoves(MoveList list) {
    m_list = std::move(list);
    m_current = 0;
    layOut();
}

void MovesView::layOut() {
    const QSize room = viewport()->size();
    m_layout = m_list.isGraph ? layOutGraph(m_list, font()) : layOutNotation(m_list, font(), room.width());
    horizontalScrollBar()->setRange(0, qRound(m_layout.size.width()) - room.width());
    verticalScrollBar()->setRange(0, qRound(m_layout.size.height()) - room.height());
    verticalScrollBar()->setPageStep(room.height());
    horizontalScrollBar()->setPageStep(room.width());
    setCurrent(m_current);
}

void MovesView::setCurrent(int move) {
    m_current = move;
    const QRect rect = m_layout.rectOf(move).toAlignedRect();
    const QSize room = viewport()->size();
    const auto keepInView = [](QScrollBar& bar, int from, int to, int length) {
        bar.setValue(std::min(std::max(bar.value(), to + length / 5 - length), from - length / 5));
    };
    keepInView(*verticalScrollBar(), rect.top(), rect.bottom(), room.height());
    keepInView(*horizontalScrollBar(), rect.left(), rect.right(), room.width());
    // A screen reader speaks a new description of the widget that has the focus.
    const MoveList::Details details = m_list.detailsOf(move);
    setAccessibleDescription((details.title + u' ' + details.comment).trimmed());
    viewport()->update();
}

void MovesView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void MovesView::paintStone(QPainter& painter, const MoveLayout::Label& label) const {
    const MoveList::Details details = m_list.detailsOf(label.move);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor black = 0x202020U;
    painter.setPen(QPen(faded(palette().color(QPalette::Text), 0.6), 1));
    painter.setBrush(label.move == 0 ? QColor(0xdcb35cU) : details.isBlack ? black : QColor(Qt::white));
    if (label.move == 0)
        painter.drawRoundedRect(label.rect.adjusted(2, 2, -2, -2), 3, 3);
    else
        painter.drawEllipse(label.rect.adjusted(0.5, 0.5, -0.5, -0.5));
    QFont small = font();
    small.setPixelSize(qRound(label.rect.height() * (details.number > 99 ? 0.42 : 0.5)));
    painter.setFont(small);
    painter.setPen(details.isBlack ? Qt::white : black);
    painter.drawText(label.rect, Qt::AlignCenter, label.move == 0 ? QString() : QString::number(details.number));
    if (!details.comment.isEmpty()) {
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(QColor(0xe69500U));
        painter.drawEllipse(label.rect.topRight() + QPointF(-2, 2), 4, 4);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(accent, 2.5));
    if (label.move == m_current)
        painter.drawEllipse(label.rect.adjusted(-2, -2, 2, 2));
}

void MovesView::paintWords(QPainter& painter, const MoveLayout::Label& label) const {
    QFont own = font();
    own.setBold(label.move > 0 && label.depth == 0);
    painter.setFont(own);
    if (label.move == m_current) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().color(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(label.rect.adjusted(0, 1, 0, -1), 4, 4);
    }
    painter.setPen(label.move == m_current ? palette().color(QPalette::Active, QPalette::HighlightedText)
                                           : faded(palette().color(QPalette::Text), label.move > 0 ? 1 : 0.72));
    painter.drawText(label.rect, label.move < 0 ? int{Qt::TextWordWrap} : int{Qt::AlignCenter}, label.text);
}

void MovesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-scrolled());
    const QRectF view(scrolled(), viewport()->size());
    painter.setPen(QPen(faded(palette().color(QPalette::Text), 0.45), 1.5));
    for (int move = 1; m_list.isGraph && move < std::ssize(m_list.moves); ++move) {
        const QPointF from = m_layout.rectOf(m_list.moves[move].parent).center();
        const QPointF to = m_layout.rectOf(move).center();
        const qreal between = (from.y() + to.y()) / 2;
        if (to.y() >= view.top() && from.y() <= view.bottom())
            painter.drawPolyline(QPolygonF({from, {from.x(), between}, {to.x(), between}, to}));
    }
    for (const MoveLayout::Label& label : m_layout.labels) {
        if (!label.rect.intersects(view))
            continue;
        const Marks marks = label.move < 0 ? Marks() : m_marksOf(label.move);
        const qreal halo = m_list.isGraph ? 3 : 0;
        if (marks.isSelected)
            painter.fillRect(label.rect.adjusted(-halo, -halo, halo, halo),
                             faded(palette().color(QPalette::Active, QPalette::Highlight), 0.2));
        m_list.isGraph ? paintStone(painter, label) : paintWords(painter, label);
        if (const QPointF corner = label.rect.bottomRight(); marks.isTicked) {
            painter.setPen(QPen(QColor(0x2e9e4fU), 2.5));
            painter.drawPolyline(
                QPolygonF({corner + QPointF(-8, -5), corner + QPointF(-4, -1), corner + QPointF(3, -10)}));
        }
    }
}

int MovesView::moveAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        m_layout.labels, [&](const MoveLayout::Label& label) { return label.rect.contains(point + scrolled()); });
    return found == m_layout.labels.end() ? -1 : found->move;
}

void MovesView::mousePressEvent(QMouseEvent* event) {
    if (const int move = moveAt(event->position()); move >= 0)
        emit chosen(move, event->modifiers().testFlag(Qt::ShiftModifier));
}

void MovesView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        emit menuRequested(viewport()->mapToGlobal(rectOf(m_current).bottomLeft().toPoint()));
    else if (rectOf(m_current).contains(event->pos()) || moveAt(event->pos()) >= 0)
        emit menuRequested(event->globalPos());
}

/// Left and Right follow the line, and Up and Down the order of reading, which passes through every variation.
void MovesView::keyPressEvent(QKeyEvent* event) {
    const MoveList::Move& current = m_list.moves[m_current];
    int move = m_current;
    switch (event->key()) {
    case Qt::Key_Left: move = std::max(current.parent, 0); break;
    case Qt::Key_Right: move = current.children.empty() ? move : current.children.front(); break;
    case Qt::Key_Home: move = 0; break;
    case Qt::Key_End:
        while (!m_list.moves[move].children.empty())
            move = m_list.moves[move].children.front();
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        for (int step = event->key() == Qt::Key_Up ? -1 : 1, label = m_layout.labelOfMove[m_current] + step;
             move == m_current && label >= 0 && label < std::ssize(m_layout.labels); label += step)
            move = m_layout.labels[label].move < 0 ? move : m_layout.labels[label].move;
        break;
    case Qt::Key_Space: emit tickRequested(); return;
    default: return QAbstractScrollArea::keyPressEvent(event);
    }
    emit chosen(move, event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace boardmark
