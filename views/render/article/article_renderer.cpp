#include "views/render/article/article_renderer.h"

#include "model/games/description.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>

namespace boardmark {
namespace {

using article::Block;

void paintFoldSign(QPainter& painter, const QRectF& title, const ArticleStyle& style, bool folded) {
    const qreal size = style.fontSize * 0.26;
    const QPointF centre(title.left() - style.fontSize * 1.1 + 4.5, title.center().y());
    const QPointF tip = folded ? QPointF(size, 0) : QPointF(0, size);
    const std::array corners{centre + tip, centre - tip * 0.7 + tip.transposed(),
                             centre - tip * 0.7 - tip.transposed()};
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.faded(0.6));
    painter.drawPolygon(corners.data(), corners.size());
}

/// All of a block that its layout depends on, which its position is not.
QString layoutKeyOf(const Block& block, quint64 content) {
    size_t hash = qHashMulti(0, static_cast<int>(block.kind), content, block.address, block.sharedFrames,
                             static_cast<int>(block.role), block.startsIndented);
    for (const article::Frame& frame : block.frames)
        hash = qHashMulti(hash, static_cast<int>(frame.kind), frame.number, frame.rows, frame.counter, frame.isHeader,
                          frame.isRuled, frame.hasEqualColumns, static_cast<int>(frame.side));
    for (const article::Run& run : block.runs) {
        const article::TextStyle& style = run.style;
        hash = qHashMulti(hash, run.text.size(), static_cast<int>(run.kind), style.bold, style.italic, style.underlined,
                          style.struck, style.code, static_cast<int>(style.script), style.size, style.link.has_value(),
                          style.link.value_or(QString()));
    }
    return QString::number(hash) + block.text();
}

} // namespace

void ArticleRenderer::setStyle(const ArticleStyle& style, const Style& diagramStyle) {
    m_style = style;
    m_artwork = Artwork(diagramStyle);
    m_figures.clear();
    m_widths.clear();
    m_layouts.clear();
}

void ArticleRenderer::setPictures(const PictureFolder& pictures) {
    m_folder = pictures;
    m_pictures.clear();
    m_layouts.clear();
}

LayoutOptions ArticleRenderer::optionsFor(const Diagram& diagram, qreal room) const {
    const ArticleStyle& style = m_style;
    const qreal em = style.fontSize * style.ratio;
    LayoutOptions options{.captions = style.captions,
                          .captionSize = style.captionSize > 0 ? style.captionSize : qRound(em * 0.9),
                          .captionFamily = style.captionFamily,
                          .coordinates = style.coordinates,
                          .shortNumbers = style.shortNumbers,
                          .textColorWithoutPaper = style.text,
                          .notesAsStones = style.notesAsStones,
                          .chess = style.chess};
    const int width = qRound(room * style.ratio);
    const int height = style.tallestBoard > 0 ? qRound(style.tallestBoard * style.ratio) : width * maxBoardSide;
    const int cell = style.cell > 0 ? style.cell : qRound(cellEmsOf(diagram) * style.diagramScale * em);
    options.cell = std::min(cell, cellToFit(diagram, options, {width, height}));
    options.captionWidth = std::min(width, qRound(22 * em));
    return options;
}

ArticleRenderer::Figure& ArticleRenderer::figureOf(const Block& block, qreal room) {
    const std::pair key(m_diagrams.revision(block.number), qRound(room));
    if (!m_figures.contains(key)) {
        const Diagram diagram = m_diagrams.at(block.number);
        const LayoutOptions options = optionsFor(diagram, room);
        m_figures.insert(key, new Figure{options, boardmark::layOut(diagram, m_artwork, options)});
    }
    return *m_figures.object(key);
}

QImage ArticleRenderer::imageOf(const Block& block, qreal room) {
    Figure& figure = figureOf(block, room);
    if (figure.image.isNull()) {
        figure.image = m_rasterizer.image(figure.scene);
        figure.image.setDevicePixelRatio(m_style.ratio);
    }
    return figure.image;
}

QImage ArticleRenderer::pictureOf(const Block& block) {
    if (!m_pictures.contains(block.address))
        m_pictures.insert(block.address, new QImage(m_folder.load(block.address)));
    return *m_pictures.object(block.address);
}

qreal ArticleRenderer::naturalWidthOf(const Block& block) {
    if (block.kind == Block::Kind::Picture) {
        const int own = pictureOf(block).width();
        return std::min<qreal>(own > 0 && block.number > 0 ? block.number : own, m_style.width);
    }
    const quint64 key = m_diagrams.revision(block.number);
    if (!m_widths.contains(key)) {
        const Diagram diagram = m_diagrams.at(block.number);
        m_widths.insert(key, new qreal(std::ceil(boardExtent(diagram, optionsFor(diagram, m_style.width)).width() /
                                                 m_style.ratio)));
    }
    return *m_widths.object(key);
}

std::shared_ptr<const GroupLayout> ArticleRenderer::layOut(Group group, const BlockTest& isShown) {
    const LayoutQueries queries{[this](const Block& block) { return naturalWidthOf(block); },
                                [this](const Block& block, qreal room) {
                                    if (block.kind == Block::Kind::Diagram)
                                        return QSizeF(sceneOf(block, room).size) / m_style.ratio;
                                    const QSizeF size = pictureOf(block).size();
                                    return size * (std::min(naturalWidthOf(block), room) / size.width());
                                },
                                [&](const Block& block) { return !isShown || isShown(block); }};
    QString key;
    for (const Block& block : group) {
        const quint64 content = block.kind == Block::Kind::Diagram ? m_diagrams.revision(block.number) : block.number;
        key += (queries.isShown(block) ? layoutKeyOf(block, content) : QString()) + u'\0';
    }
    if (!m_layouts.contains(key))
        m_layouts.insert(key, new std::shared_ptr<const GroupLayout>(
                                  std::make_shared<GroupLayout>(layOutGroup(group, m_style, queries))));
    return *m_layouts.object(key);
}

void ArticleRenderer::paintOrnament(QPainter& painter, const Ornament& ornament, GroupPart part) const {
    QRectF rect = ornament.rect;
    rect.setTop(std::max(rect.top(), part.from));
    rect.setBottom(std::min(rect.bottom(), part.to));
    if (rect.height() <= 0)
        return;
    switch (ornament.kind) {
    case Ornament::Kind::Bar: painter.fillRect(rect, m_style.faded(0.22)); break;
    case Ornament::Kind::Shade: painter.fillRect(rect, m_style.faded(0.07)); break;
    case Ornament::Kind::CellBorder:
        // Neighbours draw the same line, so it must be opaque.
        painter.setPen(QPen(QColor(m_style.text.lightness() < 128 && !m_style.isPrinted ? 0xb8b8b8U : 0x606060U),
                            m_style.isPrinted ? 0.6 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.translated(0.5, 0.5));
        break;
    case Ornament::Kind::ItemLabel:
        painter.setPen(m_style.text);
        painter.setFont(diagramFont(m_style.fontSize, false, false, m_style.family));
        if (part.contains(ornament.rect.center().y()))
            painter.drawText(ornament.rect, Qt::AlignRight | Qt::AlignVCenter, ornament.label);
        break;
    }
}

void ArticleRenderer::paint(QPainter& painter, Group group, const GroupLayout& layout, GroupPart part,
                            const BlockTest& isFolded) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Ornament& ornament : layout.ornaments)
        paintOrnament(painter, ornament, part);
    for (const PlacedBlock& placed : layout.blocks) {
        const Block& block = group[placed.index];
        if (placed.rect.bottom() <= part.from || placed.rect.top() >= part.to)
            continue;
        if (block.isSpoilerTitle() && !m_style.isPrinted)
            paintFoldSign(painter, placed.rect, m_style, isFolded && isFolded(block));
        if (block.kind == Block::Kind::Picture && !placed.text)
            painter.drawImage(placed.rect, pictureOf(block));
        for (int index = 0; placed.text && index < placed.text->lineCount(); ++index) {
            if (const QTextLine line = placed.text->lineAt(index);
                part.contains(placed.rect.top() + line.rect().center().y()))
                paintLine(painter, block, line, placed.rect.topLeft(), m_style, m_artwork);
        }
    }
    painter.restore();
}

QString ArticleRenderer::describe(const Block& block) const {
    return block.kind == Block::Kind::Diagram ? boardmark::describe(m_diagrams.at(block.number)) : block.text();
}

} // namespace boardmark
