#include "views/text/text_pane.h"

#include "model/text/tr.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

namespace boardmark {
namespace {

/// Laying out a line again with formats takes time in proportion to its length.
constexpr int longestHighlightedLine = 2000;
constexpr int gutterPadding = 6;

} // namespace

class TextPane::Gutter final : public QWidget {
public:
    explicit Gutter(TextPane& pane) : QWidget(&pane), m_pane(pane) {}

protected:
    void paintEvent(QPaintEvent* event) override { m_pane.paintGutter(event->rect()); }

private:
    TextPane& m_pane;
};

TextPane::TextPane(const QString& source, Tokenizer tokenizer, QWidget* parent)
    : MirrorEdit(source, parent), m_tokenizer(std::move(tokenizer)), m_gutter(new Gutter(*this)) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setFamilies({fixed.family(), QStringLiteral("Liberation Mono")});
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Text"));
    // Showing and hiding the scroll bar would change the width of the text.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    fitGutter(blockCount());
    viewport()->setMouseTracking(true);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextPane::fitGutter);
    connect(this, &MirrorEdit::aboutToLoad, this, &TextPane::fitGutter);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TextPane::scheduleHighlighting);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        if (scrolled != 0)
            m_gutter->update();
        else if (area.width() >= viewport()->width())
            m_gutter->update(0, area.y(), m_gutter->width(), area.height());
    });
}

QSize TextPane::sizeHint() const {
    // A row of a full Go board with its closing tag.
    constexpr int columns = 50;
    return {viewportMargins().left() + fontMetrics().horizontalAdvance(QString(columns, u'x')) +
                2 * qCeil(document()->documentMargin()) + verticalScrollBar()->sizeHint().width(),
            400};
}

void TextPane::fitGutter(int lines) {
    const int digits = std::max(3, static_cast<int>(QString::number(lines).size()));
    const int width = digits * fontMetrics().horizontalAdvance(u'9') + 2 * gutterPadding;
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
}

void TextPane::paintGutter(const QRect& area) {
    QPainter painter(m_gutter);
    painter.fillRect(area, palette().alternateBase());
    QColor ink = palette().color(QPalette::Text);
    ink.setAlpha(130);
    painter.setPen(ink);
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
         block.isValid() && top <= area.bottom(); block = block.next()) {
        const QRectF line(0, top, m_gutter->width() - gutterPadding, fontMetrics().height());
        if (line.bottom() >= area.top() && !continuesLine(block.position()))
            painter.drawText(line, Qt::AlignRight, QString::number(lineOf(block.position())));
        top += blockBoundingRect(block).height();
    }
}

void TextPane::resizeEvent(QResizeEvent* event) {
    MirrorEdit::resizeEvent(event);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), viewportMargins().left(),
                          contentsRect().height());
    scheduleHighlighting();
}

void TextPane::changeEvent(QEvent* event) {
    MirrorEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        scheduleHighlighting();
}

void TextPane::scheduleHighlighting() {
    if (!std::exchange(m_highlightingScheduled, true))
        QMetaObject::invokeMethod(this, &TextPane::highlightVisibleLines, Qt::QueuedConnection);
}

TextRange TextPane::visibleRange() const {
    const QTextBlock first = firstVisibleBlock();
    QTextBlock last = first;
    for (qreal bottom = blockBoundingGeometry(first).translated(contentOffset()).bottom();
         bottom < viewport()->height() && last.next().isValid(); bottom += blockBoundingRect(last).height())
        last = last.next();
    return {first.position(), last.position() + last.length() - 1};
}

QTextCharFormat TextPane::formatOf(HighlightToken::Kind kind) const {
    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    QTextCharFormat format;
    switch (kind) {
    case HighlightToken::Kind::Markup: format.setForeground(QColor(dark ? 0x9aa3adU : 0x69717aU)); break;
    case HighlightToken::Kind::Caption: format.setForeground(QColor(dark ? 0x8fd694U : 0x1b6e2dU)); break;
    case HighlightToken::Kind::ProseMarkup: format.setForeground(QColor(dark ? 0xd2a8ffU : 0x7b3fb0U)); break;
    case HighlightToken::Kind::Heading: format.setFontWeight(QFont::Bold); break;
    case HighlightToken::Kind::Comment:
        format.setForeground(QColor(dark ? 0xd9a566U : 0x8a5a12U));
        format.setFontItalic(true);
        break;
    case HighlightToken::Kind::Content:
        format.setForeground(QColor(dark ? 0x8ab8ffU : 0x0b45a8U));
        format.setFontWeight(QFont::Bold);
        break;
    case HighlightToken::Kind::Warning:
    case HighlightToken::Kind::Error:
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(QColor(kind == HighlightToken::Kind::Error ? 0xe5322dU : 0xdd8a00U));
        break;
    }
    return format;
}

void TextPane::highlightVisibleLines() {
    m_highlightingScheduled = false;
    const TextRange visible = visibleRange();
    const std::vector<HighlightToken> tokens = m_tokenizer(visible);
    for (QTextBlock block = document()->findBlock(visible.begin); block.isValid() && block.position() <= visible.end;
         block = block.next()) {
        const TextRange line{block.position(), block.position() + block.length() - 1};
        QList<QTextLayout::FormatRange> formats;
        for (const HighlightToken& token : tokens) {
            const TextRange part{std::max(token.range.begin, line.begin), std::min(token.range.end, line.end)};
            if (part.length() > 0 && line.length() <= longestHighlightedLine)
                formats.append({part.begin - line.begin, part.length(), formatOf(token.kind)});
        }
        if (formats == block.layout()->formats())
            continue;
        withoutReporting([&] {
            block.layout()->setFormats(formats);
            document()->markContentsDirty(line.begin, block.length());
        });
    }
}

void TextPane::setHoverRange(std::optional<TextRange> range) {
    if (std::exchange(m_hoverRange, range) || range)
        showMarkers();
}

void TextPane::setLitRanges(const std::vector<TextRange>& ranges) {
    if (std::exchange(m_litRanges, ranges) != ranges)
        showMarkers();
}

int TextPane::characterAt(QPoint point) const {
    const QTextCursor cursor = cursorForPosition(point);
    const QRect caret = cursorRect(cursor);
    if (std::abs(caret.x() - point.x()) > fontMetrics().height() || point.y() > caret.bottom() + 2)
        return -1;
    return point.x() < caret.x() ? cursor.position() - 1 : cursor.atBlockEnd() ? -1 : cursor.position();
}

bool TextPane::viewportEvent(QEvent* event) {
    const bool handled = MirrorEdit::viewportEvent(event);
    if (event->type() == QEvent::Leave || event->type() == QEvent::Wheel) {
        emit pointerMoved(-1, {});
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const int position = characterAt(mouse.position().toPoint());
        if (mouse.button() == Qt::LeftButton && selection().empty())
            emit clicked(position);
        else
            emit pointerMoved(mouse.buttons() == Qt::NoButton ? position : -1, mouse.globalPosition().toPoint());
    }
    return handled;
}

void TextPane::setErrorRange(std::optional<TextRange> range) {
    // The selection would hide the underline.
    if (range)
        select({range->begin, range->begin});
    if (std::exchange(m_errorRange, range) || range)
        showMarkers();
}

void TextPane::showMarkers() {
    QList<QTextEdit::ExtraSelection> selections;
    QTextCharFormat lit;
    lit.setBackground(QColor(0xffd54fU));
    lit.setForeground(Qt::black);
    for (const TextRange range : m_litRanges)
        selections += {cursorOver(range), lit};
    if (m_hoverRange)
        selections += {cursorOver(*m_hoverRange), lit};
    if (m_errorRange)
        selections += {cursorOver(*m_errorRange), formatOf(HighlightToken::Kind::Error)};
    setExtraSelections(selections);
}

int TextPane::topPosition() const {
    return cursorForPosition({0, 0}).position();
}

void TextPane::scrollTo(int position) {
    verticalScrollBar()->setValue(document()->findBlock(position).firstLineNumber());
}

void TextPane::reveal(TextRange range) {
    const TextRange visible = visibleRange();
    if (visible.touches(range.begin) && visible.touches(range.end))
        return;
    const int firstLine = document()->findBlock(range.begin).firstLineNumber();
    const int lastLine = document()->findBlock(range.end).firstLineNumber();
    const int lines = verticalScrollBar()->pageStep();
    verticalScrollBar()->setValue(firstLine - std::max(0, (lines - (lastLine - firstLine)) / 3));
}

} // namespace boardmark
