#include "views/render/article/text_block.h"

#include "views/render/layout/go_notes.h"
#include "views/render/layout/painting.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>
#include <cmath>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

/// In ems.
constexpr qreal stoneWidth = 1.35;

bool isName(const Run& run) {
    return run.kind == Run::Kind::Picture || run.kind == Run::Kind::Unknown;
}

bool isInHeaderCell(const Block& block) {
    const auto cell = std::find_if(block.frames.rbegin(), block.frames.rend(),
                                   [](const Frame& frame) { return frame.kind == Frame::Kind::Cell; });
    return cell != block.frames.rend() && cell->isHeader;
}

QFont fontOf(const Block& block, const Run& run, int size) {
    constexpr std::array headingScales{1.7, 1.4, 1.17, 1.0};
    const bool heading = block.kind == Block::Kind::Heading;
    const bool isSmall = run.style.code || block.kind == Block::Kind::Label || block.kind == Block::Kind::Caption ||
                         block.isIn(Frame::Kind::Footnotes);
    const qreal scale =
        (heading ? headingScales[std::clamp(block.number, 1, 4) - 1] : 1) * (isSmall ? 0.9 : 1) * run.style.size / 100;
    const bool bold = run.style.bold || heading || block.kind == Block::Kind::Label || isInHeaderCell(block);
    QFont font = diagramFont(qRound(size * (isName(run) ? 0.76 : scale)), bold && !isName(run), run.style.italic);
    if (run.style.code) {
        font.setFamilies({QStringLiteral("monospace")});
        font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    }
    // A stone is painted over its code, which is invisible and takes up just its width.
    if (run.kind == Run::Kind::Stone)
        font.setLetterSpacing(QFont::AbsoluteSpacing,
                              (stoneWidth * size - QFontMetricsF(font).horizontalAdvance(run.text)) /
                                  static_cast<qreal>(run.text.size()));
    font.setUnderline(run.style.underlined);
    font.setStrikeOut(run.style.struck);
    return font;
}

QTextCharFormat formatOf(const Block& block, const Run& run, const ArticleStyle& style) {
    using Script = article::TextStyle::Script;
    QTextCharFormat format;
    format.setFont(fontOf(block, run, style.fontSize));
    if (run.kind == Run::Kind::Stone)
        format.setForeground(Qt::transparent);
    else if (run.style.link || run.kind == Run::Kind::Footnote)
        format.setForeground(style.link);
    else if (isName(run) || block.kind == Block::Kind::Label)
        format.setForeground(style.faded(0.7));
    if (run.kind == Run::Kind::Footnote || run.style.script != Script::Normal)
        format.setVerticalAlignment(run.style.script == Script::Lowered ? QTextCharFormat::AlignSubScript
                                                                        : QTextCharFormat::AlignSuperScript);
    return format;
}

} // namespace

std::pair<std::shared_ptr<QTextLayout>, qreal> layOutText(const Block& block, const ArticleStyle& style,
                                                          const LineRoom& roomAt) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Run& run : block.mergedRuns()) {
        formats.append({start, static_cast<int>(run.text.size()), formatOf(block, run, style)});
        start += static_cast<int>(run.text.size());
    }
    auto layout = std::make_shared<QTextLayout>(
        block.text().replace(u'\n', QChar::LineSeparator),
        fontOf(block, {.style = {.code = block.kind == Block::Kind::Code}}, style.fontSize));
    const bool isCentred = block.kind == Block::Kind::Caption || block.kind == Block::Kind::Picture;
    QTextOption option(isCentred ? Qt::AlignHCenter : Qt::AlignLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);

    layout->beginLayout();
    const qreal usual = layout->font().pixelSize() * (block.kind == Block::Kind::Paragraph ? 1.5 : 1.3);
    qreal top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        const auto [left, width] = roomAt(top);
        line.setLineWidth(width);
        const qreal leading = std::round(std::max(usual, line.ascent() * 1.3));
        line.setPosition({left, top + std::round(leading * 0.72 - line.ascent())});
        top += leading;
    }
    layout->endLayout();
    return {layout, top};
}

WidthRange widthsOfText(const Block& block, const ArticleStyle& style) {
    WidthRange widths;
    qreal line = 0;
    qreal word = 0;
    for (const Run& run : block.mergedRuns()) {
        const QFontMetricsF metrics(fontOf(block, run, style.fontSize));
        const qreal space = metrics.horizontalAdvance(u' ');
        for (const QChar character : run.text) {
            const qreal advance = character.isSpace() ? space : metrics.horizontalAdvance(character);
            line = character == u'\n' ? 0 : line + advance;
            word = character == u' ' || character == u'\n' ? 0 : word + advance;
            widths = {std::max(widths.least, word), std::max(widths.natural, line)};
        }
    }
    // An address, or a sentence of Japanese, may be broken anywhere.
    constexpr qreal longestWord = 10;
    return {std::min(widths.least * 1.04 + 2, longestWord * style.fontSize), widths.natural * 1.04 + 2};
}

void paintLine(QPainter& painter, const Block& block, const QTextLine& line, QPointF origin,
               const ArticleStyle& style) {
    int start = 0;
    for (const Run& run : block.runs) {
        const int from = std::max(start, line.textStart());
        const bool startsHere = from == start;
        start += static_cast<int>(run.text.size());
        const int to = std::min(start, line.textStart() + line.textLength());
        if (from >= to)
            continue;
        const qreal left = line.cursorToX(from);
        const QRectF area = QRectF(left, line.y() + 1, line.cursorToX(to) - left, line.height() - 1).translated(origin);
        if (run.kind == Run::Kind::Stone && startsHere) {
            // It is drawn large, since a scene's text has a whole number of pixels.
            constexpr int drawnSize = 100;
            const qreal size = 1.25 * style.fontSize;
            painter.save();
            painter.translate(area.left() + (stoneWidth * style.fontSize - size) / 2,
                              origin.y() + line.y() + line.ascent() - 0.35 * style.fontSize - size / 2);
            painter.scale(size / drawnSize, size / drawnSize);
            paintScene(painter, smallStone(run.text, drawnSize, style.text));
            painter.restore();
        } else if (isName(run) || (run.style.code && block.kind != Block::Kind::Code)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(style.faded(0.08));
            painter.drawRoundedRect(area.adjusted(-1.5, 0, 1.5, 0), 4, 4);
        }
    }
    painter.setPen(style.text);
    line.draw(&painter, origin);
}

} // namespace boardmark
