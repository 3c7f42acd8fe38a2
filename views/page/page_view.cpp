#include "views/page/page_view.h"

#include "model/text/tr.h"
#include "views/board/board_view.h"
#include "views/page/text_geometry.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace boardmark {
namespace {

using article::Block;

constexpr int lineStep = 48;

} // namespace

PageView::PageView(const QString& text, PageBlocks::Sections sections, ArticleDiagrams diagrams, QWidget* parent)
    : QAbstractScrollArea(parent), m_text(text), m_blocks(std::move(sections)), m_renderer(std::move(diagrams)) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Page"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setContextMenuPolicy(Qt::PreventContextMenu);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &PageView::followScrollBar);
}

void PageView::setBoard(BoardView* board) {
    m_board = board;
    if (board) {
        board->setParent(viewport());
        board->show();
    }
    invalidate();
}

void PageView::setCompact() {
    m_compact = true;
    m_margin = 8;
    m_zoom = -4;
    restyle();
}

void PageView::setCurrent(int diagram) {
    m_current = diagram;
    invalidate();
}

void PageView::setDiagramStyle(const Style& style) {
    m_style = style;
    restyle();
}

void PageView::setPictures(const PictureFolder& pictures) {
    m_renderer.setPictures(pictures);
    invalidate();
}

void PageView::zoom(int steps) {
    m_zoom = steps == 0 ? 0 : std::clamp(m_zoom + steps, -4, 12);
    restyle();
}

void PageView::restyle() {
    // About 70 characters.
    constexpr int longestLineInEms = 35;
    const int size = 16 + m_zoom + std::max(m_zoom - 3, 0);
    m_renderer.setStyle(
        {.width = static_cast<qreal>(std::clamp(viewport()->width() - m_margin - std::max(m_margin, m_reservedLeft),
                                                100, size * longestLineInEms)),
         .fontSize = size,
         .ratio = devicePixelRatioF(),
         .text = palette().color(QPalette::Text),
         .link = palette().color(QPalette::Link),
         .tallestBoard = m_compact ? std::max(viewport()->height() - 2 * size - m_margin, 100) : 0,
         .notesAsStones = false},
        m_style);
    invalidate();
}

void PageView::follow(const ChangeSet& changes) {
    m_blocks.follow(changes);
    m_top = changes.map(m_top, ChangeSet::Bias::Before);
    invalidate();
}

void PageView::setLitRanges(const std::vector<TextRange>& ranges) {
    if (std::exchange(m_litRanges, ranges) != ranges)
        viewport()->update();
}

void PageView::reset() {
    m_blocks.foldAll();
    scrollTo(0);
}

void PageView::invalidate() {
    m_shown.clear();
    if (!std::exchange(m_stale, true) || isInUse())
        QMetaObject::invokeMethod(this, &PageView::layOutIfNeeded, Qt::QueuedConnection);
    viewport()->update();
}

std::shared_ptr<const GroupLayout> PageView::layoutOf(const PageBlocks::Place& place) {
    return m_renderer.layOut(place.group(), [this](const Block& block) { return m_blocks.isShown(block); });
}

PlacedBlock PageView::placementOf(const PageBlocks::Place& place) {
    const std::shared_ptr<const GroupLayout> layout = layoutOf(place);
    const auto own = std::ranges::find(layout->blocks, static_cast<size_t>(&place.block() - place.group().data()),
                                       &PlacedBlock::index);
    return own == layout->blocks.end() ? PlacedBlock() : *own;
}

std::optional<QPointF> PageView::originOf(const PageBlocks::Place& place) const {
    const auto shown = std::ranges::find(m_shown, place.group().front().position, [](const VisibleGroup& group) {
        return group.place.group().front().position;
    });
    return shown == m_shown.end() ? std::nullopt : std::optional(shown->origin);
}

QRectF PageView::column() const {
    const qreal width = m_renderer.style().width;
    return {std::max<qreal>(std::round((viewport()->width() - width) / 2), m_reservedLeft), 0, width,
            static_cast<qreal>(viewport()->height())};
}

qreal PageView::contentBottom() const {
    return m_shown.empty() ? 0 : m_shown.back().origin.y() + m_shown.back().layout->height;
}

void PageView::reserveLeft(int width) {
    m_reservedLeft = width;
    restyle();
}

void PageView::toggle(const Block& title) {
    m_blocks.toggle(title);
    invalidate();
}

void PageView::unfoldAround(int position) {
    m_blocks.unfoldAround(position);
    invalidate();
}

std::vector<PageView::VisibleBlock> PageView::visibleBlocks() const {
    std::vector<VisibleBlock> visible;
    for (const VisibleGroup& shown : m_shown) {
        const std::span group = shown.place.group();
        for (const PlacedBlock& placed : shown.layout->blocks) {
            const QRectF rect = placed.rect.translated(shown.origin);
            if (rect.bottom() >= 0 && rect.top() < viewport()->height())
                visible.push_back({group[placed.index], placed, rect});
        }
    }
    return visible;
}

qreal PageView::fill() {
    m_shown.clear();
    m_atEnd = true;
    // The footnotes come after the text, and there may be fewer than before.
    std::optional<PageBlocks::Place> place = m_blocks.at(m_top);
    if (m_top > m_text.size() && (!place || place->block().position < m_text.size()))
        place = m_blocks.at(static_cast<int>(m_text.size()));
    const auto heightOf = [&](const PageBlocks::Place& other) {
        const std::shared_ptr<const GroupLayout> layout = layoutOf(other);
        return layout->gap + layout->height;
    };
    while (place && m_offset < 0) {
        const std::optional<PageBlocks::Place> above = m_blocks.previousGroup(*place);
        if (!above) {
            m_offset = std::max<qreal>(m_offset, -m_margin * 0.7);
            break;
        }
        place = above;
        m_offset += heightOf(*place);
    }
    for (std::optional<PageBlocks::Place> below;
         place && m_offset >= heightOf(*place) && (below = m_blocks.nextGroup(*place)); place = below)
        m_offset -= heightOf(*place);
    m_top = place ? place->group()[layoutOf(*place)->blocks.front().index].position : 0;

    const qreal left = column().left();
    qreal top = std::round(-m_offset);
    for (; place && top < viewport()->height(); place = m_blocks.nextGroup(*place)) {
        const std::shared_ptr<const GroupLayout> layout = layoutOf(*place);
        m_shown.push_back({*place, layout, {left, top + layout->gap}});
        top += layout->gap + layout->height;
    }
    m_atEnd = !place && top + m_margin <= viewport()->height();
    // A writer may scroll the last line up to the middle, and the page stays there while it is edited.
    const int roomBelow = m_compact ? m_margin : viewport()->height() / 2;
    return m_atEnd ? viewport()->height() - roomBelow - top : 0;
}

void PageView::layOutIfNeeded() {
    if (!isInUse() || !m_stale)
        return;
    if (m_renderer.style().ratio != devicePixelRatioF())
        restyle();
    m_stale = false;
    if (const qreal spare = fill(); spare > 0) {
        m_offset -= spare;
        fill();
    }
    if (m_board)
        placeBoard();
    updateScrollBar();
}

void PageView::placeBoard() {
    for (const VisibleBlock& shown : visibleBlocks()) {
        if (shown.block.kind == Block::Kind::Diagram && shown.block.number == m_current) {
            m_board->setFixedLayout(m_renderer.optionsOf(shown.block, shown.placed.room));
            m_board->setGeometry(shown.rect.toAlignedRect());
            emit boardPlaced(m_board->geometry());
            return;
        }
    }
    // Moved out of sight rather than hidden, so that it keeps the keyboard focus.
    m_board->move(0, -m_board->height() - 1);
    emit boardPlaced({});
}

void PageView::updateScrollBar() {
    QScrollBar& bar = *verticalScrollBar();
    if (bar.isSliderDown())
        return;
    const int size = static_cast<int>(m_text.size());
    const bool atStart = m_shown.empty() || (m_offset <= 0 && !m_blocks.previousGroup(m_shown.front().place));
    bar.setRange(0, atStart && m_atEnd ? 0 : size);
    bar.setPageStep(m_shown.empty() ? 1 : std::max(m_shown.back().place.block().position - m_top, size / 20));
    bar.setValue(m_atEnd ? size : std::min(topPosition() + (atStart ? 0 : 1), size - 1));
}

void PageView::followScrollBar(int action) {
    QScrollBar& bar = *verticalScrollBar();
    const int page = viewport()->height() - lineStep;
    const std::map<int, int> steps{{QScrollBar::SliderSingleStepAdd, lineStep},
                                   {QScrollBar::SliderSingleStepSub, -lineStep},
                                   {QScrollBar::SliderPageStepAdd, page},
                                   {QScrollBar::SliderPageStepSub, -page}};
    if (const auto step = steps.find(action); step != steps.end())
        return scrollBy(step->second);
    scrollTo(bar.sliderPosition());
    emit scrolled(bar.sliderPosition());
}

void PageView::scrollBy(qreal pixels) {
    m_offset += pixels;
    invalidate();
    layOutIfNeeded();
    emit scrolled(topPosition());
}

int PageView::topPosition() const {
    const std::vector<VisibleBlock> visible = visibleBlocks();
    return std::min(visible.empty() ? m_top : visible.front().block.position, static_cast<int>(m_text.size()));
}

void PageView::scrollTo(int position) {
    m_top = position;
    m_offset = -m_margin * 0.7;
    const std::optional<PageBlocks::Place> place = isInUse() ? m_blocks.at(position) : std::nullopt;
    // A position inside a group scrolls proportionally far into it.
    if (const int first = place ? place->group().front().position : position; position > first) {
        const std::optional<PageBlocks::Place> below = m_blocks.nextGroup(*place);
        const qsizetype length = (below ? below->block().position : m_text.size()) - first;
        m_offset = layoutOf(*place)->height * (position - first) / static_cast<qreal>(std::max<qsizetype>(length, 1));
    }
    invalidate();
}

QRectF PageView::rectOf(int position) {
    layOutIfNeeded();
    const std::optional<PageBlocks::Place> place = m_blocks.at(position);
    for (const VisibleBlock& shown : visibleBlocks()) {
        if (place && shown.block.position == place->block().position)
            return shown.rect;
    }
    return {};
}

void PageView::reveal(int position) {
    if (!m_board)
        return;
    unfoldAround(position);
    const QRectF area = rectOf(position);
    const int height = viewport()->height();
    if (const std::optional<PageBlocks::Place> place = m_blocks.at(position); place && area.isNull()) {
        m_top = place->block().position;
        m_offset = placementOf(*place).rect.top() -
                   std::clamp((height - layoutOf(*place)->height) / 3, height / 10.0, height / 3.0);
    } else if (area.height() < height && area.top() < 0) {
        m_offset += area.top() - m_margin;
    } else if (area.height() < height && area.bottom() > height) {
        m_offset += std::min(area.bottom() + m_margin - height, area.top());
    }
    invalidate();
}

void PageView::paintEvent(QPaintEvent* event) {
    layOutIfNeeded();
    QPainter painter(viewport());
    for (const VisibleGroup& shown : m_shown) {
        // A line that is only partly in view is painted too.
        const QRectF area = QRectF(event->rect().adjusted(0, -lineStep, 0, lineStep)).translated(-shown.origin);
        painter.translate(shown.origin);
        m_renderer.paint(painter, shown.place.group(), *shown.layout, {area.top(), area.bottom()},
                         [this](const Block& title) { return m_blocks.isFolded(title); });
        painter.resetTransform();
    }
    for (const VisibleBlock& shown : visibleBlocks()) {
        for (const TextRange range : shown.placed.text ? m_litRanges : std::vector<TextRange>()) {
            for (const QRectF& rect : rectsOf(range, shown.block, *shown.placed.text))
                painter.fillRect(rect.translated(shown.rect.topLeft()), QColor(0xff, 0xd5, 0x4f, 110));
        }
        if (shown.block.kind == Block::Kind::Diagram && shown.block.number != m_current &&
            shown.rect.intersects(event->rect()))
            painter.drawImage(shown.rect.topLeft(), m_renderer.imageOf(shown.block, shown.placed.room));
    }
}

void PageView::resizeEvent(QResizeEvent* /*event*/) {
    restyle();
}

void PageView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        restyle();
    QAbstractScrollArea::changeEvent(event);
}

void PageView::wheelEvent(QWheelEvent* event) {
    constexpr qreal notch = 120;
    emit pointerMoved(-1, {});
    const int angle = event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier) && angle != 0)
        zoom(angle > 0 ? 1 : -1);
    else
        scrollBy(event->pixelDelta().isNull() ? -angle / notch * 1.5 * lineStep : -event->pixelDelta().y());
}

std::optional<PageView::VisibleBlock> PageView::blockAt(QPointF point) const {
    const std::vector<VisibleBlock> visible = visibleBlocks();
    // The rectangle of a paragraph includes what floats beside it.
    const auto nearest = std::ranges::min_element(visible, {}, [&](const VisibleBlock& shown) {
        const QPointF inside(std::clamp(point.x(), shown.rect.left(), shown.rect.right()),
                             std::clamp(point.y(), shown.rect.top(), shown.rect.bottom()));
        return std::tuple(std::abs(inside.y() - point.y()) * 4 + std::abs(inside.x() - point.x()), shown.rect.width());
    });
    return nearest == visible.end() ? std::nullopt : std::optional(*nearest);
}

void PageView::mousePressEvent(QMouseEvent* event) {
    layOutIfNeeded();
    if (const std::optional<VisibleBlock> shown = blockAt(event->position()); shown && shown->block.isSpoilerTitle())
        toggle(shown->block);
}

void PageView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<VisibleBlock> shown = blockAt(event->position());
    const bool isOnText = shown && shown->placed.text && event->buttons() == Qt::NoButton;
    emit pointerMoved(
        isOnText ? characterAt(event->position() - shown->rect.topLeft(), shown->block, *shown->placed.text) : -1,
        event->globalPosition().toPoint());
    if (shown && shown->block.isSpoilerTitle())
        viewport()->setCursor(Qt::PointingHandCursor);
    else
        viewport()->setCursor(shown && shown->placed.text ? Qt::IBeamCursor : Qt::ArrowCursor);
}

} // namespace boardmark
