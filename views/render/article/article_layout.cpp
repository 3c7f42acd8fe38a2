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

qreal indentOf(const Block& block, const ArticleLook& look, size_t frames) {
    qreal ems = 0;
    for (size_t index = 0; index < frames; ++index)
        ems += indentOf(block.frames[index]);
    return std::min(ems * look.fontSize, look.width / 2);
}

QFont fontOf(const Block& block, const article::Look& words, int size) {
    constexpr std::array headingScales{1.7, 1.4, 1.17, 1.0};
    const bool heading = block.kind == Block::Kind::Heading;
    qreal scale = heading ? headingScales[std::clamp(block.number, 1, 4) - 1] : 1;
    if (words.chip)
        scale = 0.76;
    else if (words.code || block.kind == Block::Kind::Label)
        scale *= 0.9;
    QFont font = diagramFont(qRound(size * scale),
                             !words.chip && (words.bold || heading || block.kind == Block::Kind::Label), words.italic);
    if (words.code) {
        font.setFamilies({QStringLiteral("monospace")});
        font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    }
    font.setUnderline(words.underlined);
    font.setStrikeOut(words.struck);
    return font;
}

std::shared_ptr<QTextLayout> setWords(const Block& block, const ArticleLook& look, qreal width) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const article::Run& run : block.mergedRuns()) {
        QTextCharFormat format;
        format.setFont(fontOf(block, run.look, look.fontSize));
        if (run.look.link)
            format.setForeground(look.link);
        else if (run.look.chip || block.kind == Block::Kind::Label)
            format.setForeground(look.faded(0.7));
        formats.append({start, static_cast<int>(run.text.size()), format});
        start += static_cast<int>(run.text.size());
    }
    const QString text = block.text().replace(u'\n', QChar::LineSeparator);
    auto layout =
        std::make_shared<QTextLayout>(text, fontOf(block, {.code = block.kind == Block::Kind::Code}, look.fontSize));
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

void paintFrames(QPainter& painter, const Block& block, const SetBlock& set, const ArticleLook& look, BlockPart part) {
    for (size_t index = 0; index < block.frames.size(); ++index) {
        const Frame& frame = block.frames[index];
        const qreal left = indentOf(block, look, index);
        const bool goesOn = index < block.continued;
        if (frame.kind == Frame::Kind::Quote || frame.kind == Frame::Kind::Hidden) {
            const qreal top = part.from == 0 && goesOn ? -set.gap : part.from;
            const bool quote = frame.kind == Frame::Kind::Quote;
            if (quote || goesOn)
                painter.fillRect(
                    QRectF(left + (quote ? 0 : 4), top, quote ? 3 : 1, std::min(set.height, part.to) - top),
                    look.faded(0.2));
        } else if (frame.kind == Frame::Kind::Item && !goesOn && part.from == 0) {
            painter.setFont(diagramFont(look.fontSize));
            painter.drawText(QRectF(left - look.fontSize, 0, 2.3 * look.fontSize, 1.5 * look.fontSize),
                             Qt::AlignRight | Qt::AlignVCenter,
                             frame.number > 0 ? QString::number(frame.number) + u'.' : QStringLiteral("•"));
        }
    }
}

void paintFoldSign(QPainter& painter, const SetBlock& set, const ArticleLook& look, bool folded) {
    const qreal size = look.fontSize * 0.26;
    const QPointF centre(set.content.left() - look.fontSize * 1.1 + 4.5, set.height / 2);
    const QPointF tip = folded ? QPointF(size, 0) : QPointF(0, size);
    const std::array corners{centre + tip, centre - tip * 0.7 + tip.transposed(),
                             centre - tip * 0.7 - tip.transposed()};
    painter.setBrush(look.faded(0.6));
    painter.drawPolygon(corners.data(), corners.size());
}

void paintChips(QPainter& painter, const Block& block, const QTextLine& line, QPointF origin) {
    int start = 0;
    for (const article::Run& run : block.runs) {
        const int from = std::max(start, line.textStart());
        start += static_cast<int>(run.text.size());
        const int to = std::min(start, line.textStart() + line.textLength());
        if (from < to && (run.look.chip || (run.look.code && block.kind != Block::Kind::Code))) {
            const qreal left = line.cursorToX(from);
            painter.drawRoundedRect(
                QRectF(left + 1, line.y() + 1, line.cursorToX(to) - left - 1, line.height() - 1).translated(origin), 4,
                4);
        }
    }
}

} // namespace

QColor ArticleLook::faded(qreal opacity) const {
    QColor color = text;
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

LayoutOptions diagramLayout(const Diagram& diagram, const Block& block, const ArticleLook& look) {
    constexpr qreal cellsPerEm = 0.052;
    LayoutOptions options{.captions = look.captions,
                          .captionSize =
                              look.captionSize > 0 ? look.captionSize : qRound(look.fontSize * 0.9 * look.ratio),
                          .captionFamily = look.captionFamily,
                          .coordinates = look.coordinates,
                          .textOnOwnPaper = look.text,
                          .notesAsStones = look.notesAsStones,
                          .chess = look.chess};
    const int room = static_cast<int>((look.width - indentOf(block, look, block.frames.size())) * look.ratio);
    const int usualCell = qRound(metricsOf(diagram).usualCell * cellsPerEm * look.fontSize * look.ratio);
    const int height = look.tallestBoard > 0 ? qRound(look.tallestBoard * look.ratio) : room * maxBoardSide;
    options.cell = std::min(look.cell > 0 ? look.cell : usualCell, cellToFit(diagram, options, {room, height}));
    options.captionWidth = std::min(room, qRound(22 * look.fontSize * look.ratio));
    return options;
}

SetBlock setBlock(const Block& block, const ArticleLook& look, QSize diagram) {
    const qreal em = look.fontSize;
    const qreal left = indentOf(block, look, block.frames.size());
    const bool inList = block.continued > 0 && block.frames.back().kind == Frame::Kind::Item;
    SetBlock set{.gap = std::round(em * (inList ? 0.2 : 0.75)), .content = {left, 0, look.width - left, 1}};
    if (block.kind == Block::Kind::Diagram) {
        const QSizeF size = QSizeF(diagram) / look.ratio;
        set.gap = std::round(em * 0.9);
        set.content = {{std::round(left + (set.content.width() - size.width()) / 2), 0}, size};
    } else if (block.kind != Block::Kind::Rule) {
        const qreal padding = block.kind == Block::Kind::Code ? std::round(em * 0.6) : 0;
        set.gap = block.kind == Block::Kind::Heading ? std::round(em * 1.5) : set.gap;
        set.text = setWords(block, look, set.content.width() - 2 * padding);
        const QTextLine last = set.text->lineAt(set.text->lineCount() - 1);
        set.content = {left + padding, padding, set.content.width() - 2 * padding,
                       std::ceil(last.y() + last.height() + 2)};
    }
    set.height = std::ceil(set.content.bottom() + set.content.top());
    return set;
}

void paintBlock(QPainter& painter, const Block& block, const SetBlock& set, const ArticleLook& look, bool folded,
                BlockPart part) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look.text);
    paintFrames(painter, block, set, look, part);
    painter.setPen(Qt::NoPen);
    if (block.folds())
        paintFoldSign(painter, set, look, folded);
    painter.setBrush(look.faded(0.08));
    const qreal left = indentOf(block, look, block.frames.size());
    if (block.kind == Block::Kind::Rule)
        painter.fillRect(set.content, look.faded(0.25));
    else if (block.kind == Block::Kind::Code)
        painter.drawRoundedRect(QRectF(left, part.from, look.width - left, std::min(set.height, part.to) - part.from),
                                4, 4);
    for (int index = 0; set.text && index < set.text->lineCount(); ++index) {
        const QTextLine line = set.text->lineAt(index);
        if (const qreal middle = set.content.top() + line.y() + line.height() / 2;
            middle < part.from || middle >= part.to)
            continue;
        painter.setPen(Qt::NoPen);
        paintChips(painter, block, line, set.content.topLeft());
        painter.setPen(look.text);
        line.draw(&painter, set.content.topLeft());
    }
    painter.restore();
}

} // namespace boardmark
