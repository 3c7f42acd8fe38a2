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

bool leadsOn(const Block& block) {
    return block.kind == Block::Kind::Heading || block.kind == Block::Kind::Label || block.words().endsWith(u':');
}

std::span<const Block> firstGroupOf(std::span<const Block> blocks) {
    return blocks.first(article::countInGroup(blocks));
}

} // namespace

ArticlePages::ArticlePages(const WholePost& post, const ImageOptions& image, QPageSize::PageSizeId paper)
    : m_renderer({[&post](int index) { return post.diagrams.at(index).diagram; }}), m_rest(post.blocks) {
    const QSizeF pixels = paperPixels(paper);
    m_renderer.setStyle({.width = paperWidth - 2 * paperMargin,
                         .fontSize = 14,
                         .ratio = pixels.width() / paperWidth,
                         .tallestFigure = paperWidth * pixels.height() / pixels.width() - 2 * paperMargin - 10,
                         .captions = image.captions,
                         .coordinates = image.coordinates,
                         .chess = image.chess,
                         .cell = paperPixels(image.cellMillimetres),
                         .captionSize = paperPixels(image.captionPoints * millimetresPerPoint),
                         .captionFamily = image.captionFamily},
                        image.style);
    m_renderer.setPictures(post.pictures);
}

std::vector<GroupPart> ArticlePages::unbreakablesOf(Group group, qreal pageHeight) {
    const std::shared_ptr<const GroupLayout> layout = m_renderer.layOut(group);
    std::vector<GroupPart> parts;
    for (const PlacedBlock& placed : layout->blocks) {
        const int lines = placed.text ? placed.text->lineCount() : 0;
        const qreal top = placed.rect.top();
        // A caption stays with what is above it, and neither the first nor the last line of a paragraph stands alone.
        if (lines < 4)
            parts.push_back({top - (placed.index > 0 && group[placed.index].kind == Block::Kind::Caption ? 10 : 0),
                             placed.rect.bottom()});
        for (int line = 1; lines >= 4 && line + 1 < lines; ++line)
            parts.push_back(
                {line == 1 ? top : top + placed.text->lineAt(line).y(),
                 line + 2 == lines ? placed.rect.bottom() : top + placed.text->lineAt(line).rect().bottom() - 1});
    }
    for (const Ornament& ornament : layout->ornaments) {
        if (ornament.kind == Ornament::Kind::CellBorder && ornament.rect.height() < pageHeight / 4)
            parts.push_back({ornament.rect.top(), ornament.rect.bottom()});
    }
    std::ranges::sort(parts, {}, &GroupPart::from);
    std::vector<GroupPart> merged;
    for (const GroupPart part : parts) {
        if (!merged.empty() && part.from < merged.back().to)
            merged.back().to = std::max(merged.back().to, part.to);
        else
            merged.push_back(part);
    }
    return merged;
}

qreal ArticlePages::roomToStart(qreal pageHeight) {
    const Group group = firstGroupOf(m_rest);
    const std::vector<GroupPart> parts = unbreakablesOf(group, pageHeight);
    if (parts.size() > 1 || !leadsOn(group.back()) || group.size() == m_rest.size())
        return parts.front().to;
    const Group next = firstGroupOf(m_rest.subspan(group.size()));
    const qreal both = parts.front().to + m_renderer.layOut(next)->gap + unbreakablesOf(next, pageHeight).front().to;
    return both <= pageHeight ? both : parts.front().to;
}

void ArticlePages::paintPart(QPainter& painter, Group group, const GroupLayout& layout, GroupPart part) {
    m_renderer.paint(painter, group, layout, part);
    for (const PlacedBlock& placed : layout.blocks) {
        if (group[placed.index].kind != Block::Kind::Diagram || placed.rect.top() < part.from ||
            placed.rect.top() >= part.to)
            continue;
        const Scene& scene = m_renderer.sceneOf(group[placed.index], placed.room);
        const qreal scale = placed.rect.width() / scene.size.width();
        painter.save();
        painter.translate(placed.rect.topLeft());
        painter.scale(scale, scale);
        paintScene(painter, scene);
        painter.restore();
        ++m_diagramsDone;
    }
}

void ArticlePages::paintNextPage(QPainter& painter, const QRectF& paper) {
    const ArticleStyle& style = m_renderer.style();
    const qreal scale = paper.width() / paperWidth;
    const qreal height = paper.height() / scale - 2 * paperMargin;
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(scale, scale);
    painter.translate(paperMargin, paperMargin);
    painter.setFont(diagramFont(12));
    painter.setPen(style.text);
    painter.drawText(QRectF(0, height, style.width, paperMargin), Qt::AlignCenter, QString::number(++m_page));
    for (qreal top = 0; !atEnd(); m_done = 0) {
        const Group group = firstGroupOf(m_rest);
        const std::shared_ptr<const GroupLayout> layout = m_renderer.layOut(group);
        const qreal gap = top == 0 ? 0 : layout->gap;
        top += gap;
        if (top > 0 && top + roomToStart(height) > height)
            break;
        const qreal cut = cutAbove(group, m_done + height - top, height);
        painter.save();
        painter.translate(0, top - m_done);
        paintPart(painter, group, *layout, {m_done - gap, cut});
        painter.restore();
        top += cut - std::exchange(m_done, cut);
        if (cut < layout->height)
            break;
        m_rest = m_rest.subspan(group.size());
    }
    painter.restore();
}

qreal ArticlePages::cutAbove(Group group, qreal limit, qreal pageHeight) {
    const std::shared_ptr<const GroupLayout> layout = m_renderer.layOut(group);
    const std::vector<GroupPart> parts = unbreakablesOf(group, pageHeight);
    const auto crossing = std::ranges::find_if(parts, [&](GroupPart part) { return part.to > limit; });
    if (crossing == parts.end())
        return layout->height;
    if (crossing->from > m_done + 1 && crossing != parts.begin() && crossing[-1].to > m_done)
        return std::min(crossing->from, limit);
    // Columns whose lines never line up are cut through their text, but still above a figure.
    for (const PlacedBlock& placed : layout->blocks) {
        if (!placed.text && placed.rect.top() > m_done + 1 && placed.rect.top() < limit && placed.rect.bottom() > limit)
            limit = placed.rect.top();
    }
    return limit;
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
