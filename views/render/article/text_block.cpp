#include "views/render/article/text_block.h"

#include "views/render/art/chess_art.h"
#include "views/render/layout/go_notes.h"
#include "views/render/layout/painting.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>
#include <QUrl>
#include <cmath>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

/// In ems. A piece does not fill its square.
qreal advanceOfSymbol(const Run& run) {
    return run.kind == Run::Kind::Stone ? 1.35 : 0.98;
}

bool isName(const Run& run) {
    return run.kind == Run::Kind::Picture || run.kind == Run::Kind::Unknown;
}

bool isInHeaderCell(const Block& block) {
    const auto cell = std::find_if(block.frames.rbegin(), block.frames.rend(),
                                   [](const Frame& frame) { return frame.kind == Frame::Kind::Cell; });
    return cell != block.frames.rend() && cell->isHeader;
}

qreal sizeOf(const Block& block, const ArticleStyle& style) {
    constexpr std::array screenHeadings{1.7, 1.4, 1.17, 1.0};
    constexpr std::array printedHeadings{1.5, 1.25, 1.07, 1.0};
    if (block.kind == Block::Kind::Heading)
        return style.fontSize *
               (style.isPrinted ? printedHeadings : screenHeadings)[std::clamp(block.number, 1, 4) - 1];
    if (block.kind == Block::Kind::Caption && style.captionSize > 0)
        return style.captionSize / style.ratio;
    if (block.isIn(Frame::Kind::Footnotes))
        return style.fontSize * (style.isPrinted ? 0.8 : 0.9);
    return style.fontSize * (block.kind == Block::Kind::Label || block.kind == Block::Kind::Caption ? 0.9 : 1);
}

QFont fontOf(const Block& block, const Run& run, const ArticleStyle& style) {
    const qreal size =
        isName(run) ? 0.76 * style.fontSize : sizeOf(block, style) * (run.style.code ? 0.9 : 1) * run.style.size / 100;
    const bool bold = run.style.bold || block.kind == Block::Kind::Heading || block.kind == Block::Kind::Label ||
                      isInHeaderCell(block);
    const bool hasOwnFamily = block.kind == Block::Kind::Caption && !style.captionFamily.isEmpty();
    QFont font = diagramFont(qRound(size), bold && !isName(run), run.style.italic,
                             hasOwnFamily ? style.captionFamily : style.family);
    if (run.style.code) {
        font.setFamilies({QStringLiteral("monospace"), QStringLiteral("Liberation Mono")});
        font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    }
    // A symbol is painted over its text, which is invisible and takes up just its width.
    if (run.kind == Run::Kind::Figurine)
        font.setStretch(qRound(100 * advanceOfSymbol(run) * sizeOf(block, style) /
                               QFontMetricsF(font).horizontalAdvance(run.text)));
    else if (run.kind == Run::Kind::Stone)
        font.setLetterSpacing(QFont::AbsoluteSpacing, (advanceOfSymbol(run) * sizeOf(block, style) -
                                                       QFontMetricsF(font).horizontalAdvance(run.text)) /
                                                          static_cast<qreal>(run.text.size()));
    font.setUnderline(run.style.underlined);
    font.setStrikeOut(run.style.struck);
    return font;
}

QTextCharFormat formatOf(const Block& block, const Run& run, const ArticleStyle& style) {
    using Script = article::TextStyle::Script;
    QTextCharFormat format;
    format.setFont(fontOf(block, run, style));
    if (style.isPrinted && !run.style.link.value_or(QString()).isEmpty())
        format.setAnchorHref(QUrl(run.style.link.value_or(QString())).toEncoded());
    // A PDF has no text that is wholly transparent, and a move should be found by its letter.
    if (run.isSymbol())
        format.setForeground(QColor(255, 255, 255, run.kind == Run::Kind::Figurine ? 1 : 0));
    else if (run.style.link || run.kind == Run::Kind::Footnote)
        format.setForeground(style.link);
    else if (isName(run) || block.kind == Block::Kind::Label)
        format.setForeground(style.faded(0.7));
    if (run.kind == Run::Kind::Footnote || run.style.script != Script::Normal)
        format.setVerticalAlignment(run.style.script == Script::Lowered ? QTextCharFormat::AlignSubScript
                                                                        : QTextCharFormat::AlignSuperScript);
    return format;
}

Qt::Alignment alignmentOf(const Block& block, const ArticleStyle& style) {
    const bool isTitle = (block.kind == Block::Kind::Heading || block.role == Block::Role::Byline) && block.number == 1;
    if (block.kind == Block::Kind::Caption || block.kind == Block::Kind::Picture || (style.isPrinted && isTitle))
        return Qt::AlignHCenter;
    const bool isProse = block.kind == Block::Kind::Paragraph && !block.isIn(Frame::Kind::Cell);
    return style.isPrinted && isProse ? Qt::AlignJustify : Qt::AlignLeft;
}

/// Ends a line of print before "O-O" or "1-0" and not inside it, and leaves it ragged if its spaces would gape.
void refineLine(QTextLine& line, const QString& text, qreal width, qreal em) {
    constexpr qreal widestExtraSpace = 0.8;
    QStringView words = QStringView(text).sliced(line.textStart(), line.textLength());
    const bool endsInsideMove = words.endsWith(u"O-") || words.endsWith(u"0-") || words.endsWith(u"1-") ||
                                words.endsWith(u"2-") || words.endsWith(u'/');
    if (const qsizetype space = words.lastIndexOf(u' '); endsInsideMove && space > 0) {
        words = words.first(space);
        line.setNumColumns(static_cast<int>(space), width);
    }
    const auto spaces = static_cast<qreal>(words.trimmed().count(u' '));
    if (spaces > 0 && width - line.naturalTextWidth() > widestExtraSpace * em * spaces)
        line.setNumColumns(static_cast<int>(words.trimmed().size()), line.naturalTextWidth() + em * spaces / 3);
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
    auto layout =
        std::make_shared<QTextLayout>(block.text().replace(u'\n', QChar::LineSeparator),
                                      fontOf(block, {.style = {.code = block.kind == Block::Kind::Code}}, style));
    QTextOption option(alignmentOf(block, style));
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);

    layout->beginLayout();
    const qreal usual = layout->font().pixelSize() * (block.kind == Block::Kind::Paragraph ? style.lineSpacing() : 1.3);
    qreal top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        const auto [left, width] = roomAt(top);
        const qreal indent = block.startsIndented && top == 0 ? 1.2 * style.fontSize : 0;
        line.setLineWidth(width - indent);
        if (option.alignment() == Qt::AlignJustify)
            refineLine(line, layout->text(), width - indent, style.fontSize);
        const qreal leading = std::round(std::max(usual, line.ascent() * 1.3));
        line.setPosition({left + indent, top + std::round(leading * 0.72 - line.ascent())});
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
        const QFontMetricsF metrics(fontOf(block, run, style));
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

Scene symbolOf(const Run& run, Artwork& artwork, const QColor& ink) {
    constexpr int size = 100;
    if (run.kind == Run::Kind::Stone)
        return smallStone(run.text, size, ink);
    return {{size, size}, size, {Placement{codeStamp(artwork, chess::Code::piece(run.piece, true)), {}}}};
}

qreal symbolEmsOf(const Run& run) {
    return run.kind == Run::Kind::Stone ? 1.22 : 1.12;
}

void paintLine(QPainter& painter, const Block& block, const QTextLine& line, QPointF origin, const ArticleStyle& style,
               Artwork& artwork) {
    int start = 0;
    for (const Run& run : block.runs) {
        const bool isPainted = run.kind != Run::Kind::Words || run.style.code;
        const int from = std::max(start, line.textStart());
        const bool startsHere = from == start;
        start += static_cast<int>(run.text.size());
        const int to = std::min(start, line.textStart() + line.textLength());
        if (from >= to || !isPainted)
            continue;
        const qreal left = line.cursorToX(from);
        const QRectF area = QRectF(left, line.y() + 1, line.cursorToX(to) - left, line.height() - 1).translated(origin);
        if (run.isSymbol() && startsHere) {
            const qreal em = sizeOf(block, style);
            const qreal size = symbolEmsOf(run) * em;
            paintScene(painter, symbolOf(run, artwork, style.text),
                       {area.left() + (advanceOfSymbol(run) * em - size) / 2,
                        origin.y() + line.y() + line.ascent() - 0.35 * em - size / 2, size, size});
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
