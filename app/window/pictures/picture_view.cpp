#include "app/window/pictures/picture_view.h"

#include "model/text/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace boardmark {
namespace {

constexpr qreal handleRadius = 7;

} // namespace

PictureView::PictureView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(Tr::tr("Picture"));
    setMouseTracking(true);
}

void PictureView::setPage(const QImage& page) {
    m_page = page;
    m_area = {};
    fit();
}

void PictureView::setDetection(const std::optional<pictures::Detection>& detection, bool whole) {
    m_detection = detection;
    m_whole = whole;
    m_dragged.reset();
    m_highlight.reset();
    fit();
}

void PictureView::setHighlight(std::optional<Cell> cell) {
    m_highlight = cell;
    update();
}

void PictureView::fit() {
    update();
    QRectF area = m_detection ? pictures::boundsOf(m_detection->corners) : QRectF();
    // The margin leaves room to drag a corner out by a line or two.
    const qreal margin = std::max(area.width(), area.height()) / 8;
    area = m_whole || !m_detection ? area | QRectF(m_page.rect()) : area.adjusted(-margin, -margin, margin, margin);
    if (m_page.isNull() || area.isEmpty())
        return;
    const qreal scale =
        std::min((width() - 2 * handleRadius) / area.width(), (height() - 2 * handleRadius) / area.height());
    const QSizeF inView = QSizeF(size()) / scale;
    area = {area.center() - QPointF(inView.width(), inView.height()) / 2, inView};
    if (area == m_area && scale == m_scale)
        return;
    m_area = area;
    m_scale = scale;
    const QRect part = area.toAlignedRect() & m_page.rect();
    const QSize pixels = (QSizeF(part.size()) * scale * devicePixelRatioF()).toSize();
    // Smooth scaling of a huge picture would block the window, so it is first reduced by nearest neighbour.
    const QImage source = part.width() > 4 * pixels.width() ? m_page.copy(part).scaled(pixels * 3) : m_page.copy(part);
    m_shown = source.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

QPolygonF PictureView::polygonOf(Cell cell) const {
    QPolygonF outline;
    if (!m_detection || !pictures::isConvex(m_detection->corners))
        return outline;
    for (const QPointF corner : m_detection->homography().mapRect(QRect(m_detection->pictureCell(cell), QSize(1, 1))))
        outline += toWidget(corner);
    return outline;
}

std::optional<Cell> PictureView::cellAt(QPointF position) const {
    for (const Cell cell : CellsOf(m_detection ? areaOf(m_detection->diagram) : QRect())) {
        if (polygonOf(cell).containsPoint(position, Qt::OddEvenFill))
            return cell;
    }
    return std::nullopt;
}

std::optional<size_t> PictureView::cornerAt(QPointF position) const {
    for (size_t index = 0; m_detection && index < m_detection->corners.size(); ++index) {
        if (QLineF(position, toWidget(m_detection->corners[index])).length() < 2 * handleRadius)
            return index;
    }
    return std::nullopt;
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    if (m_page.isNull())
        return;
    const QRectF part = m_area.toAlignedRect() & m_page.rect();
    painter.drawImage(QRectF(toWidget(part.topLeft()), toWidget(part.bottomRight())), m_shown);
    if (!m_detection)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Highlight);
    painter.setPen(QPen(QColor(0xe0301eU), 2));
    for (const Cell cell : m_dragged ? std::vector<Cell>() : m_detection->doubtful)
        painter.drawEllipse(polygonOf(cell).boundingRect());
    painter.setPen(QPen(accent, m_dragged ? 1 : 2));
    for (const Cell cell : CellsOf(areaOf(m_detection->diagram))) {
        if (m_dragged || cell == m_highlight)
            painter.drawPolygon(polygonOf(cell));
    }
    QPolygonF frame;
    for (const QPointF corner : m_detection->corners)
        frame += toWidget(corner);
    painter.drawPolygon(frame);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(accent);
    for (const QPointF corner : frame)
        painter.drawEllipse(corner, handleRadius, handleRadius);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    m_dragged = cornerAt(event->position());
    if (const std::optional<Cell> cell = m_dragged ? std::nullopt : cellAt(event->position()))
        emit pressed(*cell);
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragged && m_detection) {
        m_detection->corners[*m_dragged] = (event->position() - QRectF(rect()).center()) / m_scale + m_area.center();
        return update();
    }
    setCursor(cornerAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    setHighlight(cellAt(event->position()));
    emit targetMoved(m_highlight);
}

void PictureView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_dragged, {}) && m_detection)
        emit cornersMoved(pictures::Corners(m_detection->corners));
    update();
}

} // namespace boardmark
