#include "views/board/board_view.h"

#include "model/text/tr.h"
#include "views/board/board_accessibility.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace boardmark {
namespace {

constexpr int padding = 12;
constexpr qreal zoomStep = 1.25;
constexpr qreal previewOpacity = 0.5;

} // namespace

BoardView::BoardView(BoardModel& model, QWidget* parent) : QWidget(parent), m_model(model) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(Tr::tr("Board"));
    makeAccessible(*this);
    connect(&model, &BoardModel::dataChanged, this, [this](const QModelIndex& first, const QModelIndex& last) {
        redrawCells({Cell(first.column(), first.row()), Cell(last.column(), last.row())});
    });
    connect(&model, &BoardModel::detailsChanged, this, &BoardView::redrawAll);
    connect(&model, &BoardModel::modelReset, this, &BoardView::redrawAll);
    connect(&model, &BoardModel::updated, this, [this] { setPreview(nullptr); });
    connect(&model.selectionModel(), &QItemSelectionModel::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&model.selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& now, const QModelIndex& before) {
                updateCell(Cell(before.column(), before.row()));
                updateCell(Cell(now.column(), now.row()));
            });
}

void BoardView::setDiagramStyle(const Style& style) {
    m_artwork = Artwork(style);
    redrawAll();
}

void BoardView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    update();
}

void BoardView::setHint(const QString& text) {
    if (std::exchange(m_hint, text) != text)
        update();
}

void BoardView::setFixedLayout(const std::optional<LayoutOptions>& layout) {
    if (std::exchange(m_fixedLayout, layout) != layout)
        redrawAll();
}

void BoardView::zoom(int steps) {
    constexpr int mostSteps = 8;
    const int before = m_zoom;
    m_zoom = steps == 0 ? 0 : std::clamp(m_zoom + steps, -3, mostSteps);
    const QPointF centre = QRectF(rect()).center();
    const QPointF fixed = ((m_pointer ? m_lastPosition : centre) - centre) * devicePixelRatioF();
    m_pan = (fixed + (m_pan - fixed) * std::pow(zoomStep, m_zoom - before)).toPoint();
    redrawAll();
}

void BoardView::panBy(QPointF way) {
    m_pan += (way * devicePixelRatioF()).toPoint();
    redrawAll();
}

void BoardView::redrawCells(QRect cells) {
    m_sceneIsStale = true;
    const QRect area = pixelsAround(cells);
    m_stale |= area;
    updatePixels(area);
}

void BoardView::redrawAll() {
    const QSize pixels = (QSizeF(size()) * devicePixelRatioF() + QSizeF(0.49, 0.49)).toSize();
    if (m_frame.size() != pixels)
        m_frame = QImage(pixels, QImage::Format_RGB32);
    m_frame.setDevicePixelRatio(devicePixelRatioF());
    m_stale = m_frame.rect();
    m_previewArea = {};
    m_scene = {};
    m_sceneIsStale = false;
    if (shown())
        fitScene();
    if (m_pointer && !(shown() && hasCell(*shown(), *m_pointer)))
        m_pointer.reset();
    update();
}

void BoardView::fitScene() {
    if (m_fixedLayout) {
        m_layout = *m_fixedLayout;
        m_scene = layOut(*shown(), m_artwork, m_layout);
        m_offset = {};
        return;
    }
    const qreal ratio = devicePixelRatioF();
    const BoardMetrics metrics = metricsOf(*shown());
    const int margin = qRound(padding * ratio);
    const QSize space = m_frame.size() - QSize(2 * margin, 2 * margin);
    m_layout = {.captionSize = qRound(fontMetrics().height() * 1.1 * ratio),
                .captionWidth = std::min(space.width(), qRound(420 * ratio)),
                .textColorWithoutPaper = palette().color(QPalette::Text),
                .notesAsStones = false};

    m_layout.cell =
        std::min(cellToFit(*shown(), m_layout, space, metrics.captionLines), qRound(metrics.largestCell * ratio));
    m_scene = layOut(*shown(), m_artwork, m_layout);
    for (const int smallest = m_layout.cell * 3 / 5;
         m_scene.size.height() > space.height() && m_layout.cell > smallest + 1;) {
        m_layout.cell -= std::max(1, m_layout.cell / 20);
        m_scene = layOut(*shown(), m_artwork, m_layout);
    }
    if (m_zoom != 0) {
        m_layout.cell = std::max(qRound(m_layout.cell * std::pow(zoomStep, m_zoom)), 2);
        m_scene = layOut(*shown(), m_artwork, m_layout);
    }
    const QPoint overhang(std::max(m_scene.size.width() - space.width(), 0) / 2,
                          std::max(m_scene.size.height() - space.height(), 0) / 2);
    m_pan = {std::clamp(m_pan.x(), -overhang.x(), overhang.x()), std::clamp(m_pan.y(), -overhang.y(), overhang.y())};
    const int centred = (m_frame.height() - m_scene.board.height() - metrics.lift * m_layout.captionSize * 3 / 2) / 2 -
                        m_scene.board.top();
    m_offset = {(m_frame.width() - m_scene.size.width()) / 2,
                std::max(margin, std::min(centred, m_frame.height() - margin - m_scene.size.height()))};
    if (m_zoom > 0)
        m_offset += m_pan - QPoint(0, overhang.y());
}

QRect BoardView::pixelsAround(QRect cells) const {
    QRectF area;
    for (const Cell cell : CellsOf(cells & m_scene.cells.area()))
        area |= m_scene.cells[cell];
    if (area.isNull())
        return {};
    // An inner edge changes the lines of its neighbours.
    const int reach = m_scene.cell + 1;
    return area.toAlignedRect().adjusted(-reach, -reach, reach, reach).translated(m_offset) & m_frame.rect();
}

QRect BoardView::areaChangedBy(const Diagram& preview) const {
    if (!differsInCellsOnly(*shown(), preview))
        return m_scene.board.translated(m_offset);
    QRect area;
    for (const Cell cell : CellsOf(areaOf(preview))) {
        if (!sameCell(*shown(), preview, cell))
            area |= pixelsAround({cell, cell});
    }
    return area;
}

void BoardView::setPreview(const Diagram* preview) {
    updatePixels(std::exchange(m_previewArea, {}));
    if (!preview || !shown() || m_frame.isNull())
        return;
    const Scene scene = layOut(*preview, m_artwork, m_layout);
    const QRect area = scene.board == m_scene.board ? areaChangedBy(*preview) : QRect();
    if (area.isEmpty())
        return;
    m_preview = QImage(area.size(), QImage::Format_RGB32);
    m_previewArea = area;
    drawInto(m_preview, area.topLeft(), scene, area);
    updatePixels(area);
}

void BoardView::drawInto(QImage& image, QPoint imageOrigin, const Scene& scene, const QRect& area) {
    image.setDevicePixelRatio(1);
    QPainter painter(&image);
    painter.translate(-imageOrigin);
    painter.setClipRect(area);
    painter.fillRect(area, palette().base());
    painter.translate(m_offset);
    m_rasterizer.paint(painter, scene, area.translated(-m_offset));
    painter.end();
    image.setDevicePixelRatio(devicePixelRatioF());
}

void BoardView::updatePixels(const QRect& area) {
    if (!area.isEmpty())
        update(QRectF(QPointF(area.topLeft()) / devicePixelRatioF(), QSizeF(area.size()) / devicePixelRatioF())
                   .toAlignedRect());
}

void BoardView::updateCell(std::optional<Cell> cell) {
    if (cell && m_scene.cells.contains(*cell))
        update(rectOf(*cell).toAlignedRect().adjusted(-3, -3, 3, 3));
}

void BoardView::setHighlight(std::optional<Cell> cell) {
    if (cell == m_highlight)
        return;
    updateCell(std::exchange(m_highlight, cell));
    updateCell(cell);
}

void BoardView::setRings(const std::vector<Cell>& cells) {
    for (const Cell cell : std::exchange(m_rings, cells))
        updateCell(cell);
    for (const Cell cell : cells)
        updateCell(cell);
}

void BoardView::setTargets(std::optional<Cell> from, const std::vector<Cell>& cells) {
    m_targets = cells;
    if (std::exchange(m_picked, from) != from)
        update();
}

QRectF BoardView::rectOf(Cell cell) const {
    if (!m_scene.cells.contains(cell))
        return {};
    const QRectF pixels = m_scene.cells[cell].translated(m_offset);
    return {pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF()};
}

std::optional<Cell> BoardView::cellAt(QPointF position) const {
    return m_scene.cellAt(position * devicePixelRatioF() - m_offset);
}

std::optional<Cell> BoardView::target() const {
    return m_keyboardInUse ? m_model.cursor() : m_pointer;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    if (m_frame.devicePixelRatio() != devicePixelRatioF())
        redrawAll();
    if (std::exchange(m_sceneIsStale, false))
        m_scene = layOut(*shown(), m_artwork, m_layout);
    if (!m_stale.isEmpty())
        drawInto(m_frame, {}, m_scene, std::exchange(m_stale, {}));
    QPainter painter(this);
    painter.drawImage(QPointF(), m_frame);
    if (!m_previewArea.isEmpty()) {
        painter.setOpacity(previewOpacity);
        painter.drawImage(QPointF(m_previewArea.topLeft()) / devicePixelRatioF(), m_preview);
        painter.setOpacity(1);
    }
    if (!shown() || areaOf(*shown()).isEmpty())
        painter.drawText(rect().adjusted(40, 0, -40, -height() / 4), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    if (!m_hint.isEmpty() && !m_fixedLayout) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, 0, 0, -padding), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(m_hint, Qt::ElideRight, width() - padding));
    }
    paintOverlays(painter);
}

void BoardView::paintOverlays(QPainter& painter) {
    const auto outline = [&](const QRectF& area, QColor color, int fillAlpha) {
        painter.setPen(QPen(color, 2));
        color.setAlpha(fillAlpha);
        painter.setBrush(color);
        painter.drawRoundedRect(area, 3, 3);
    };
    // These are drawn on the board, whose colours come from the theme and not the palette.
    const QColor blue(0x1565d8U);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF selected;
    for (const Cell cell : CellsOf(m_model.selection()))
        selected |= rectOf(cell);
    if (!selected.isNull())
        outline(selected, blue, 50);
    if (m_picked)
        outline(rectOf(*m_picked).adjusted(1, 1, -1, -1), blue, 50);
    for (const Cell cell : m_targets) {
        const QRectF square = rectOf(cell);
        const bool takes = shown() && hasCell(*shown(), cell) && isOccupied(*shown(), cell);
        const qreal radius = square.width() * (takes ? 0.44 : 0.14);
        const QColor tint(blue.red(), blue.green(), blue.blue(), 150);
        painter.setPen(takes ? QPen(tint, square.width() * 0.08) : QPen(Qt::NoPen));
        painter.setBrush(takes ? QBrush() : QBrush(tint));
        painter.drawEllipse(square.center(), radius, radius);
    }
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : m_rings) {
        painter.setPen(QPen(QColor(0xe5322dU), 2.5, Qt::DashLine));
        painter.drawEllipse(rectOf(cell));
    }
    if (m_highlight && m_scene.cells.contains(*m_highlight))
        outline(rectOf(*m_highlight), blue, 80);
    if (const auto cursor = m_model.cursor(); cursor && m_keyboardInUse && hasFocus())
        outline(rectOf(*cursor), blue, 0);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    redrawAll();
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redrawAll();
    QWidget::changeEvent(event);
}

void BoardView::trackPointer(std::optional<Cell> cell) {
    const bool fromKeyboard = std::exchange(m_keyboardInUse, false);
    if (fromKeyboard)
        updateCell(m_model.cursor());
    if (std::exchange(m_pointer, cell) != cell || fromKeyboard)
        emit targetMoved(cell);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_lastPosition = event->position();
    trackPointer(cellAt(event->position()));
    if (const qreal y = event->position().y() * devicePixelRatioF() - m_offset.y();
        m_fixedLayout && (y < m_scene.board.top() || y > m_scene.board.bottom()))
        emit captionPressed(y < m_scene.board.top());
    if (!m_pointer || (event->buttons() != Qt::LeftButton && event->buttons() != Qt::RightButton))
        return;
    m_model.setCursor(*m_pointer);
    emit pressed(*m_pointer, event->button() == Qt::RightButton, event->modifiers());
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint angle = event->angleDelta();
    m_lastPosition = event->position();
    constexpr int notch = 120;
    if (m_fixedLayout) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::ControlModifier) && angle.y() != 0) {
        zoom(angle.y() > 0 ? 1 : -1);
    } else if (m_zoom > 0) {
        panBy(QPointF(event->modifiers().testFlag(Qt::ShiftModifier) ? angle.transposed() : angle) / 2);
    } else if (m_wheelRest -= angle.y(); std::abs(m_wheelRest) >= notch) {
        emit wheelTurned(std::exchange(m_wheelRest, m_wheelRest % notch) / notch);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF way = event->position() - std::exchange(m_lastPosition, event->position());
    if (event->buttons() == Qt::MiddleButton)
        panBy(way);
    trackPointer(cellAt(event->position()));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        emit released(cellAt(event->position()));
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (!m_keyboardInUse)
        trackPointer(std::nullopt);
}

/// Uses screen positions, since flipped and multi-level boards are not drawn in grid order.
void BoardView::moveCursor(QPoint direction, bool selecting) {
    const Cell from = target().value_or(m_model.cursor().value_or(areaOf(*shown()).center()));
    Cell best = from;
    qreal bestDistance = std::numeric_limits<qreal>::max();
    for (const Cell cell : CellsOf(m_scene.cells)) {
        const QPointF step = m_scene.cells[cell].center() - m_scene.cells[from].center();
        const qreal along = QPointF::dotProduct(step, direction);
        const qreal distance = along + 3 * (step.manhattanLength() - along);
        if (!m_scene.cells[cell].isNull() && along > 0 && distance < bestDistance) {
            best = cell;
            bestDistance = distance;
        }
    }
    if (!selecting)
        m_selectionAnchor.reset();
    else if (!m_selectionAnchor || m_model.selection().isEmpty())
        m_selectionAnchor = from;
    if (m_selectionAnchor)
        m_model.select(areaBetween(*m_selectionAnchor, best));
    m_keyboardInUse = true;
    m_model.setCursor(best);
    if (const QRectF cell = rectOf(best); m_zoom > 0 && !m_fixedLayout && !QRectF(rect()).contains(cell))
        panBy(QRectF(rect()).center() - cell.center());
    updateCell(best);
    emit targetMoved(best);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool printable = event->text().size() == 1 && event->text().at(0).isPrint();
    // Control with Alt is how some systems report AltGr.
    const bool command =
        event->modifiers().testFlag(Qt::ControlModifier) != event->modifiers().testFlag(Qt::AltModifier);
    if (!shown() || m_scene.cells.empty() || command)
        return QWidget::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_Left: return moveCursor({-1, 0}, shift);
    case Qt::Key_Right: return moveCursor({1, 0}, shift);
    case Qt::Key_Up: return moveCursor({0, -1}, shift);
    case Qt::Key_Down: return moveCursor({0, 1}, shift);
    case Qt::Key_Space:
        if (const auto cell = target())
            emit activated(*cell, shift);
        else
            moveCursor({}, false);
        return;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: emit deleteRequested(); return;
    case Qt::Key_Escape:
        emit aboutToCancel();
        emit cancelled();
        return;
    default:
        if (printable) {
            emit typed(event->text().at(0));
            return;
        }
    }
    QWidget::keyPressEvent(event);
}

} // namespace boardmark
