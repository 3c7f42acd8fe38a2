#include "views/render/article/article_pages.h"

#include "views/render/layout/painting.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>
#include <QPdfWriter>

namespace boardmark {
namespace {

using article::Block;

// A page is laid out this many units wide, whatever the paper.
constexpr qreal paperWidth = 800;
constexpr qreal paperMargin = 90;

/// The lowest page break at or above `limit` that leaves at least two lines for the next page.
qreal breakAbove(const BlockLayout& layout, qreal limit) {
    for (int index = layout.text->lineCount() - 2; index > 0; --index) {
        if (const qreal top = layout.content.top() + layout.text->lineAt(index).y(); top <= limit)
            return top;
    }
    return 0;
}

} // namespace

ArticlePages::ArticlePages(const WholePost& post, const ImageOptions& image, QPageSize::PageSizeId paper)
    : m_post(post),
      m_artwork(image.style), m_articleStyle{.width = paperWidth - 2 * paperMargin,
                                             .fontSize = 14,
                                             .ratio = paperPixels(paper).width() / paperWidth,
                                             .captions = image.captions,
                                             .coordinates = image.coordinates,
                                             .chess = image.chess,
                                             .cell = paperPixels(image.cellMillimetres),
                                             .captionSize = paperPixels(image.captionPoints * millimetresPerPoint),
                                             .captionFamily = image.captionFamily} {}

ArticlePages::Item ArticlePages::itemAt(size_t index, qreal pageHeight) {
    const Block& block = m_post.blocks[index];
    if (block.kind != Block::Kind::Diagram)
        return {layOutBlock(block, m_articleStyle)};
    const Diagram diagram = m_post.diagrams.at(block.number).diagram;
    Scene scene = layOut(diagram, m_artwork, diagramLayout(diagram, block, m_articleStyle));
    const qreal shrink = std::min(1.0, (pageHeight - 2) * m_articleStyle.ratio / scene.size.height());
    return {layOutBlock(block, m_articleStyle, scene.size * shrink), std::move(scene)};
}

qreal ArticlePages::roomToStart(size_t index, const Item& item, qreal pageHeight) {
    const Block& block = m_post.blocks[index];
    const BlockLayout& layout = item.layout;
    if (layout.text && layout.text->lineCount() >= 4)
        return layout.content.top() + layout.text->lineAt(2).y();
    const bool leadsOn =
        block.kind == Block::Kind::Heading || block.kind == Block::Kind::Label || block.text().endsWith(u':');
    if (!leadsOn || index + 1 == m_post.blocks.size())
        return layout.height;
    const BlockLayout next = itemAt(index + 1, pageHeight).layout;
    const qreal both =
        layout.height + next.gap + (next.text ? std::min(next.height, 5.0 * m_articleStyle.fontSize) : next.height);
    return both <= pageHeight ? both : layout.height;
}

void ArticlePages::paintNextPage(QPainter& painter, const QRectF& paper) {
    const qreal scale = paper.width() / paperWidth;
    const qreal height = paper.height() / scale - 2 * paperMargin;
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(scale, scale);
    painter.translate(paperMargin, paperMargin);
    painter.setFont(diagramFont(12));
    painter.setPen(m_articleStyle.text);
    painter.drawText(QRectF(0, height, m_articleStyle.width, paperMargin), Qt::AlignCenter, QString::number(++m_page));

    for (qreal top = 0; !atEnd(); ++m_block, m_done = 0) {
        const Block& block = m_post.blocks[m_block];
        Item item = itemAt(m_block, height);
        item.layout.gap = top == 0 ? 0 : item.layout.gap;
        top += item.layout.gap;
        if (top > 0 && top + roomToStart(m_block, item, height) > height)
            break;
        const qreal limit = m_done + height - top;
        const qreal cut = item.layout.text && item.layout.height > limit ? breakAbove(item.layout, limit) : 0;
        const BlockPart part{m_done, cut > m_done ? cut : item.layout.height};
        painter.save();
        painter.translate(0, top - m_done);
        paintBlock(painter, block, item.layout, m_articleStyle, false, part);
        if (block.kind == Block::Kind::Diagram) {
            const qreal shrink = item.layout.content.width() / item.scene.size.width();
            painter.translate(item.layout.content.topLeft());
            painter.scale(shrink, shrink);
            paintScene(painter, item.scene);
            ++m_diagramsDone;
        }
        painter.restore();
        top += part.to - std::exchange(m_done, part.to);
        if (part.to < item.layout.height)
            break;
    }
    painter.restore();
}

Result<> writeArticlePdf(QIODevice& device, const WholePost& post, const QString& title, const ImageOptions& image,
                         QPageSize::PageSizeId paper, const Progress& progress) {
    QPdfWriter pdf(&device);
    pdf.setCreator(QStringLiteral("Boardmark"));
    pdf.setTitle(title);
    pdf.setPageSize(QPageSize(paper));
    pdf.setPageMargins({});
    QPainter painter;
    if (!painter.begin(&pdf))
        return failure(device.errorString());
    ArticlePages pages(post, image, paper);
    do
        pages.paintNextPage(painter, QRectF(0, 0, pdf.width(), pdf.height()));
    while (!pages.atEnd() && progress(pages.diagramsDone()) && pdf.newPage());
    return {};
}

} // namespace boardmark
