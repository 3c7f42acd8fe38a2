#include "views/page/page_edit.h"

#include "views/board/board_view.h"
#include "views/controls/appearance.h"
#include "views/page/page_accessibility.h"
#include "views/page/text_geometry.h"

#include "model/text/tr.h"
#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace boardmark {

PageEdit::PageEdit(const QString& text, PageBlocks::Sections sections, ArticleDiagrams diagrams, QWidget* parent)
    : PageView(text, std::move(sections), std::move(diagrams), parent) {
    setAttribute(Qt::WA_InputMethodEnabled);
    setInputMethodHints(Qt::ImhMultiLine);
    setAcceptDrops(true);
    viewport()->setContextMenuPolicy(Qt::DefaultContextMenu);
    makePagesAccessible();
    connect(&m_blinker, &QTimer::timeout, this, [this] {
        m_isCaretLit = !m_isCaretLit;
        viewport()->update(caretRect().toAlignedRect().adjusted(-1, -1, 1, 1));
    });
}

void PageEdit::setSelection(int anchor, int caret, TextRange composition) {
    m_anchor = anchor;
    m_caret = caret;
    m_composition = composition;
    invalidate();
    restartBlinking();
    if (hasFocus()) {
        QGuiApplication::inputMethod()->update(Qt::ImQueryInput);
        announceCaret(*this);
    }
}

void PageEdit::setChosen(bool isChosen) {
    if (std::exchange(m_isChosen, isChosen) != isChosen)
        viewport()->update();
}

void PageEdit::restartBlinking() {
    m_isCaretLit = true;
    if (const int period = QApplication::cursorFlashTime() / 2; period > 0 && hasFocus())
        m_blinker.start(period);
    else
        m_blinker.stop();
}

QRectF PageEdit::rectAt(int position) {
    layOutIfNeeded();
    const std::optional<CaretStops::Stop> stop = stops().stopAt(position);
    if (!stop)
        return {column().left(), 24, 1.5, 1.3 * fontMetrics().height()};
    const std::optional<QPointF> origin = originOf(stop->place);
    return origin ? stops().rectOf(*stop).translated(*origin) : QRectF();
}

QRectF PageEdit::caretRect() {
    return rectAt(m_caret);
}

void PageEdit::revealCaret() {
    constexpr int room = 24;
    // A caret at the end of a folded part is after it.
    const std::optional<CaretStops::Stop> stop = stops().stopAt(m_caret);
    if (stop && m_caret < text().size() && m_caret > stop->place.block().position)
        unfoldAround(m_caret);
    if (stops().figureAt(selection()))
        return reveal(selection().begin);
    if (const std::optional<CaretStops::Stop> shown = stops().stopAt(m_caret); shown && caretRect().isNull())
        reveal(shown->place.block().position);
    const QRectF rect = caretRect();
    if (!rect.isNull() && rect.top() < 0)
        scrollBy(rect.top() - room);
    else if (rect.bottom() + room > viewport()->height())
        scrollBy(rect.bottom() + room - viewport()->height());
}

void PageEdit::paintEvent(QPaintEvent* event) {
    PageView::paintEvent(event);
    QPainter painter(viewport());
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const TextRange selected = m_isChosen ? TextRange() : selection();
    for (const VisibleBlock& shown : visibleBlocks()) {
        if (shown.placed.text) {
            for (const QRectF& rect : rectsOf(selected, shown.block, *shown.placed.text))
                painter.fillRect(rect.translated(shown.rect.topLeft()), faded(accent, hasFocus() ? 0.32 : 0.16));
            for (const QRectF& rect : rectsOf(m_composition, shown.block, *shown.placed.text))
                painter.fillRect(QRectF(rect.bottomLeft(), QSizeF(rect.width(), 1)).translated(shown.rect.topLeft()),
                                 palette().text());
        }
        const bool isChosen =
            m_isChosen && shown.block.kind == article::Block::Kind::Diagram && shown.block.number == current();
        if (isChosen ||
            (shown.block.isFigure() && selected.begin < shown.block.end && selected.end > shown.block.position)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(isChosen ? accent : faded(accent, 0.4), isChosen ? 2.5 : 6));
            painter.drawRoundedRect(shown.rect.adjusted(-4, -4, 4, 4), 5, 5);
        }
    }
    if (m_dropPosition || (hasFocus() && m_isCaretLit && selected.empty()))
        painter.fillRect(rectAt(m_dropPosition.value_or(m_caret)), palette().text());
    // Above the first diagram and below the last there is room to say what the flat caret means.
    if (const QRectF gap = hasFocus() && selected.empty() ? caretRect() : QRectF(); gap.width() > gap.height()) {
        const bool isLast = isAtEnd() && gap.top() > contentBottom();
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (isLast || m_caret <= stops().endOfPage(-1))
            painter.drawText(QPointF(gap.right() + 8, gap.top() + (isLast ? fontMetrics().ascent() - 2 : 1)),
                             Tr::tr("Type here"));
    }
}

void PageEdit::focusInEvent(QFocusEvent* event) {
    PageView::focusInEvent(event);
    restartBlinking();
    viewport()->update();
}

void PageEdit::focusOutEvent(QFocusEvent* event) {
    PageView::focusOutEvent(event);
    m_blinker.stop();
    viewport()->update();
}

void PageEdit::inputMethodEvent(QInputMethodEvent* event) {
    settle();
    // It may replace some of what it has committed before.
    if (const std::optional<CaretStops::Stop> stop =
            event->replacementLength() > 0 ? stops().stopAt(m_composition.empty() ? m_caret : m_composition.begin)
                                           : std::nullopt) {
        const int from = std::max(stop->offset + event->replacementStart(), 0);
        emit selectionRequested(
            stop->place.block().caretAt(from),
            std::max(stop->place.block().caretAt(from + event->replacementLength()), m_composition.end));
        if (event->commitString().isEmpty())
            emit erasePressed(-1);
    }
    emit composed(event->commitString(), event->preeditString());
}

QVariant PageEdit::inputMethodQuery(Qt::InputMethodQuery query) const {
    // Layout happens on demand, and changes nothing that can be seen.
    auto& page = const_cast<PageEdit&>(*this); // NOLINT(cppcoreguidelines-pro-type-const-cast)
    const std::optional<CaretStops::Stop> stop =
        page.stops().stopAt(m_composition.empty() ? m_caret : m_composition.begin);
    const bool isInWords = stop && stop->side == CaretStops::Stop::Side::Inside;
    switch (query) {
    case Qt::ImCursorRectangle: return page.caretRect().translated(viewport()->pos());
    case Qt::ImSurroundingText:
        return isInWords
                   ? stop->place.block().text().remove(
                         stop->offset,
                         m_composition.empty() ? 0 : stop->place.block().offsetOf(m_composition.end) - stop->offset)
                   : QString();
    case Qt::ImCursorPosition:
    case Qt::ImAnchorPosition: return isInWords ? stop->offset : 0;
    default: return PageView::inputMethodQuery(query);
    }
}

int PageEdit::caretNear(QPointF point) {
    layOutIfNeeded();
    const std::optional<VisibleBlock> shown = blockAt(point);
    if (!shown)
        return 0;
    const article::Block& block = shown->block;
    if (point.y() > contentBottom() + fontMetrics().height() && isAtEnd())
        return block.frames.empty() ? stops().endOfPage(1) : static_cast<int>(text().size());
    if (block.isFigure())
        return point.y() < shown->rect.center().y() ? block.position : block.end;
    if (block.position > text().size())
        return stops().endOfPage(1);
    return block.takesCaret() ? block.caretAt(offsetAt(point - shown->rect.topLeft(), *shown->placed.text))
                              : block.position;
}

int PageEdit::characterUnder(QPointF point) {
    const std::optional<VisibleBlock> shown = blockAt(point);
    return shown && shown->placed.text ? characterAt(point - shown->rect.topLeft(), shown->block, *shown->placed.text)
                                       : -1;
}

std::optional<TextRange> PageEdit::unknownUnder(QPointF point) {
    const int position = characterUnder(point);
    const std::optional<VisibleBlock> shown = blockAt(point);
    if (position < 0 || !shown || shown->block.isSpoilerTitle())
        return std::nullopt;
    if (!shown->block.takesCaret())
        return TextRange{position, position};
    const auto run = std::ranges::find(shown->block.runs, position, &article::Run::position);
    return run != shown->block.runs.end() && run->isOpaque() ? std::optional(run->range()) : std::nullopt;
}

void PageEdit::chooseDiagram(int index) {
    emit diagramChosen(index);
    layOutIfNeeded();
    if (board())
        board()->setFocus();
}

void PageEdit::mousePressEvent(QMouseEvent* event) {
    constexpr qreal foldMarkWidth = 18;
    layOutIfNeeded();
    m_goalX.reset();
    m_pressPoint = event->position();
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<VisibleBlock> shown = blockAt(m_pressPoint);
    // Choosing a diagram or moving the caret lays the page out again.
    const article::Block block = shown ? shown->block : article::Block();
    const bool isOnBlock = shown && shown->rect.adjusted(-foldMarkWidth, 0, 0, 0).contains(m_pressPoint);
    const int position = caretNear(m_pressPoint);
    const int character = characterUnder(m_pressPoint);
    const bool isOnSelection = isOnBlock && !m_isChosen && !selection().empty() &&
                               selection().contains(block.isFigure() ? TextRange{block.position, block.end}
                                                                     : TextRange{character, character + 1});
    m_press = Press::None;
    if (isOnSelection && !extends) {
        m_press = event->button() == Qt::LeftButton ? Press::OnSelection : Press::None;
    } else if (isOnBlock && block.kind == article::Block::Kind::Diagram && !extends) {
        m_press = shown->rect.contains(m_pressPoint) ? Press::OnBoard : Press::None;
        chooseDiagram(block.number);
        forward(*event);
    } else if (isOnBlock && block.isSpoilerTitle() &&
               (character < 0 || !block.takesCaret() || blocks().isFolded(block))) {
        toggle(block);
    } else if (m_clickTimer.isValid() && !m_clickTimer.hasExpired(QApplication::doubleClickInterval())) {
        emit selectionRequested(stops().endOfBlock(position, -1), stops().endOfBlock(position, 1));
    } else if (isOnBlock && block.isFigure() && !extends) {
        emit selectionRequested(block.position, block.end);
    } else {
        m_press = event->button() == Qt::LeftButton ? Press::Selecting : Press::None;
        emit selectionRequested(extends ? m_anchor : position, position);
    }
}

void PageEdit::mouseMoveEvent(QMouseEvent* event) {
    PageView::mouseMoveEvent(event);
    forward(*event);
    const QPointF point = event->position();
    const bool hasMoved = (point - m_pressPoint).manhattanLength() >= QApplication::startDragDistance();
    if (m_press == Press::OnSelection && hasMoved) {
        m_press = Press::None;
        emit dragRequested();
    } else if (m_press == Press::Selecting && (hasMoved || m_anchor != m_caret)) {
        if (const qreal beyond = point.y() - std::clamp<qreal>(point.y(), 0, viewport()->height()); beyond != 0)
            scrollBy(beyond);
        emit selectionRequested(m_anchor, caretNear(point));
    }
}

void PageEdit::mouseReleaseEvent(QMouseEvent* event) {
    forward(*event);
    const Press press = std::exchange(m_press, Press::None);
    if (const int position = caretNear(event->position()); press == Press::OnSelection)
        emit selectionRequested(position, position);
    else if (const int character = characterUnder(event->position());
             press == Press::Selecting && m_anchor == m_caret && character >= 0)
        emit characterClicked(character);
}

void PageEdit::mouseDoubleClickEvent(QMouseEvent* event) {
    layOutIfNeeded();
    const std::optional<VisibleBlock> shown = blockAt(event->position());
    if (const std::optional<TextRange> unknown = unknownUnder(event->position())) {
        emit sourceRequested(*unknown);
    } else if (shown && shown->block.takesCaret() &&
               !(shown->block.isSpoilerTitle() && characterUnder(event->position()) < 0)) {
        const int character = characterUnder(event->position());
        const TextRange word = stops().wordAt(character >= 0 ? character : caretNear(event->position()));
        m_clickTimer.start();
        emit selectionRequested(word.begin, word.end);
    } else {
        mousePressEvent(event);
    }
}

/// The mouse was pressed on a diagram that then became the board, so the rest of the drag goes to that.
void PageEdit::forward(const QMouseEvent& event) {
    if (m_press != Press::OnBoard || !board())
        return;
    QMouseEvent copy(event.type(), event.position() - board()->pos(), event.globalPosition(), event.button(),
                     event.buttons(), event.modifiers());
    QCoreApplication::sendEvent(board(), &copy);
}

void PageEdit::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        emit menuRequested(m_caret, viewport()->mapToGlobal(caretRect().bottomLeft().toPoint()));
    else if (hasFocus())
        emit menuRequested(characterUnder(event->pos()), event->globalPos());
}

void PageEdit::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void PageEdit::dragMoveEvent(QDragMoveEvent* event) {
    constexpr qreal edge = 24;
    const QMimeData& data = *event->mimeData();
    // An image that is dragged out of the window must not be dropped back into it.
    const bool isOwnImage = event->source() && event->source() != this && !data.hasText();
    if (isOwnImage || !(data.hasUrls() || data.hasText() || data.hasHtml() || data.hasImage()))
        return event->ignore();
    const qreal y = event->position().y();
    if (const qreal beyond = y - std::clamp(y, edge, std::max(viewport()->height() - edge, edge)); beyond != 0)
        scrollBy(beyond);
    m_dropPosition = caretNear(event->position());
    event->setDropAction(event->source() == this && !event->modifiers().testFlag(Qt::ControlModifier) ? Qt::MoveAction
                                                                                                      : Qt::CopyAction);
    event->accept();
    viewport()->update();
}

void PageEdit::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_dropPosition.reset();
    viewport()->update();
}

void PageEdit::dropEvent(QDropEvent* event) {
    const bool isMove = event->source() == this && !event->modifiers().testFlag(Qt::ControlModifier);
    m_dropPosition.reset();
    event->setDropAction(isMove ? Qt::MoveAction : Qt::CopyAction);
    event->accept();
    setFocus();
    emit dropped(event->mimeData(), caretNear(event->position()), isMove);
}

} // namespace boardmark
