#include "views/render/article/article_layout.h"

#include "views/render/layout/typesetting.h"

#include <QPainter>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;

/// In ems.
qreal indentOf(const Frame& frame) {
    switch (frame.kind) {
    case Frame::Kind::Bullets:
    case Frame::Kind::Numbers: return 0;
    case Frame::Kind::Item: return 1.7;
    default: return 1.1;
    }
}

qreal indentOf(const Block& block, const ArticleStyle& style, size_t frames) {
    qreal ems = 0;
    for (size_t index = 0; index < frames; ++index)
        ems += indentOf(block.frames[index]);
    return std::min(ems * style.fontSize, style.width / 2);
}

QFont fontOf(const Block& block, const article::TextStyle& words, int size) {
    constexpr std::array headingScales{1.7, 1.4, 1.17, 1.0};
    const bool heading = block.kind == Block::Kind::Heading;
    qreal scale = heading ? headingScales[std::clamp(block.number, 1, 4) - 1] : 1;
    if (words.placeholder)
        scale = 0.76;
    else if (words.code || block.kind == Block::Kind::Label)
        scale *= 0.9;
    QFont font =
        diagramFont(qRound(size * scale),
                    !words.placeholder && (words.bold || heading || block.kind == Block::Kind::Label), words.italic);
    if (words.code) {
        font.setFamilies({QStringLiteral("monospace")});
        font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    }
    font.setUnderline(words.underlined);
    font.setStrikeOut(words.struck);
    return font;
}

std::shared_ptr<QTextLayout> layOutText(const Block& block, const ArticleStyle& style, qreal width) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const article::Run& run : block.mergedRuns()) {
        QTextCharFormat format;
        format.setFont(fontOf(block, run.style, style.fontSize));
        if (run.style.link)
            format.setForeground(style.link);
        else if (run.style.placeholder || block.kind == Block::Kind::Label)
            format.setForeground(style.faded(0.7));
        formats.append({start, static_cast<int>(run.text.size()), format});
        start += static_cast<int>(run.text.size());
    }
    const QString text = block.text().replace(u'\n', QChar::LineSeparator);
    auto layout =
        std::make_shared<QTextLayout>(text, fontOf(block, {.code = block.kind == Block::Kind::Code}, style.fontSize));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    const qreal leading = std::round(layout->font().pixelSize() * (block.kind == Block::Kind::Paragraph ? 1.5 : 1.3));
    qreal top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top + std::round(leading * 0.72 - line.ascent())});
        top += leading;
    }
    layout->endLayout();
    return layout;
}

void paintFrames(QPainter& painter, const Block& block, const BlockLayout& layout, const ArticleStyle& style,
                 BlockPart part) {
    for (size_t index = 0; index < block.frames.size(); ++index) {
        const Frame& frame = block.frames[index];
        const qreal left = indentOf(block, style, index);
        const bool goesOn = index < block.sharedFrames;
        if (frame.kind == Frame::Kind::Quote || frame.kind == Frame::Kind::Hidden) {
            const qreal top = part.from == 0 && goesOn ? -layout.gap : part.from;
            const bool quote = frame.kind == Frame::Kind::Quote;
            if (quote || goesOn)
                painter.fillRect(
                    QRectF(left + (quote ? 0 : 4), top, quote ? 3 : 1, std::min(layout.height, part.to) - top),
                    style.faded(0.2));
        } else if (frame.kind == Frame::Kind::Item && !goesOn && part.from == 0) {
            painter.setFont(diagramFont(style.fontSize));
            painter.drawText(QRectF(left - style.fontSize, 0, 2.3 * style.fontSize, 1.5 * style.fontSize),
                             Qt::AlignRight | Qt::AlignVCenter,
                             frame.number > 0 ? QString::number(frame.number) + u'.' : QStringLiteral("•"));
        }
    }
}

void paintFoldSign(QPainter& painter, const BlockLayout& layout, const ArticleStyle& style, bool folded) {
    const qreal size = style.fontSize * 0.26;
    const QPointF centre(layout.content.left() - style.fontSize * 1.1 + 4.5, layout.height / 2);
    const QPointF tip = folded ? QPointF(size, 0) : QPointF(0, size);
    const std::array corners{centre + tip, centre - tip * 0.7 + tip.transposed(),
                             centre - tip * 0.7 - tip.transposed()};
    painter.setBrush(style.faded(0.6));
    painter.drawPolygon(corners.data(), corners.size());
}

void paintRunBackgrounds(QPainter& painter, const Block& block, const QTextLine& line, QPointF origin) {
    int start = 0;
    for (const article::Run& run : block.runs) {
        const int from = std::max(start, line.textStart());
        start += static_cast<int>(run.text.size());
        const int to = std::min(start, line.textStart() + line.textLength());
        if (from < to && (run.style.placeholder || (run.style.code && block.kind != Block::Kind::Code))) {
            const qreal left = line.cursorToX(from);
            painter.drawRoundedRect(
                QRectF(left + 1, line.y() + 1, line.cursorToX(to) - left - 1, line.height() - 1).translated(origin), 4,
                4);
        }
    }
}

} // namespace

QColor ArticleStyle::faded(qreal opacity) const {
    QColor color = text;
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

LayoutOptions diagramLayout(const Diagram& diagram, const Block& block, const ArticleStyle& style) {
    constexpr qreal cellsPerEm = 0.052;
    LayoutOptions options{.captions = style.captions,
                          .captionSize =
                              style.captionSize > 0 ? style.captionSize : qRound(style.fontSize * 0.9 * style.ratio),
                          .captionFamily = style.captionFamily,
                          .coordinates = style.coordinates,
                          .textColorWithoutPaper = style.text,
                          .notesAsStones = style.notesAsStones,
                          .chess = style.chess};
    const int room = static_cast<int>((style.width - indentOf(block, style, block.frames.size())) * style.ratio);
    const int defaultCell = qRound(metricsOf(diagram).defaultCell * cellsPerEm * style.fontSize * style.ratio);
    const int height = style.tallestBoard > 0 ? qRound(style.tallestBoard * style.ratio) : room * maxBoardSide;
    options.cell = std::min(style.cell > 0 ? style.cell : defaultCell, cellToFit(diagram, options, {room, height}));
    options.captionWidth = std::min(room, qRound(22 * style.fontSize * style.ratio));
    return options;
}

BlockLayout layOutBlock(const Block& block, const ArticleStyle& style, QSize diagram) {
    const qreal em = style.fontSize;
    const qreal left = indentOf(block, style, block.frames.size());
    const bool inList = block.sharedFrames > 0 && block.frames.back().kind == Frame::Kind::Item;
    BlockLayout layout{.gap = std::round(em * (inList ? 0.2 : 0.75)), .content = {left, 0, style.width - left, 1}};
    if (block.kind == Block::Kind::Diagram) {
        const QSizeF size = QSizeF(diagram) / style.ratio;
        layout.gap = std::round(em * 0.9);
        layout.content = {{std::round(left + (layout.content.width() - size.width()) / 2), 0}, size};
    } else if (block.kind != Block::Kind::Rule) {
        const qreal padding = block.kind == Block::Kind::Code ? std::round(em * 0.6) : 0;
        layout.gap = block.kind == Block::Kind::Heading ? std::round(em * 1.5) : layout.gap;
        layout.text = layOutText(block, style, layout.content.width() - 2 * padding);
        const QTextLine last = layout.text->lineAt(layout.text->lineCount() - 1);
        layout.content = {left + padding, padding, layout.content.width() - 2 * padding,
                          std::ceil(last.y() + last.height() + 2)};
    }
    layout.height = std::ceil(layout.content.bottom() + layout.content.top());
    return layout;
}

void paintBlock(QPainter& painter, const Block& block, const BlockLayout& layout, const ArticleStyle& style,
                bool folded, BlockPart part) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.text);
    paintFrames(painter, block, layout, style, part);
    painter.setPen(Qt::NoPen);
    if (block.isSpoilerTitle())
        paintFoldSign(painter, layout, style, folded);
    painter.setBrush(style.faded(0.08));
    const qreal left = indentOf(block, style, block.frames.size());
    if (block.kind == Block::Kind::Rule)
        painter.fillRect(layout.content, style.faded(0.25));
    else if (block.kind == Block::Kind::Code)
        painter.drawRoundedRect(
            QRectF(left, part.from, style.width - left, std::min(layout.height, part.to) - part.from), 4, 4);
    for (int index = 0; layout.text && index < layout.text->lineCount(); ++index) {
        const QTextLine line = layout.text->lineAt(index);
        if (const qreal middle = layout.content.top() + line.y() + line.height() / 2;
            middle < part.from || middle >= part.to)
            continue;
        painter.setPen(Qt::NoPen);
        paintRunBackgrounds(painter, block, line, layout.content.topLeft());
        painter.setPen(style.text);
        line.draw(&painter, layout.content.topLeft());
    }
    painter.restore();
}

} // namespace boardmark
