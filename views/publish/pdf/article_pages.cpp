#include "views/publish/pdf/article_pages.h"

#include "views/render/layout/typesetting.h"

#include <QPainter>

namespace boardmark {
namespace {

constexpr qreal spaceAboveFootnotes = 1.2 * PagePieces::em;

qreal heightOfFootnotes(const PagePiece& piece) {
    qreal height = 0;
    for (const SetGroup& note : piece.footnotes)
        height += note.layout->height;
    return height;
}

} // namespace

ArticlePages::ArticlePages(const WholePost& post, const PostOptions& options)
    : m_pieces(post, options), m_geometry(options.geometry()), m_unit(m_geometry.fontSize / PagePieces::em),
      m_font(options.textFont()), m_title(post.title({})) {}

size_t ArticlePages::endOfColumn(size_t first, qreal height, bool isWide, bool must) {
    const auto isInBand = [&](size_t index) {
        return m_pieces.at(index) && m_pieces.at(index)->group.isWide == isWide;
    };
    size_t best = first;
    size_t end = first;
    for (qreal text = 0, notes = 0; isInBand(end); ++end) {
        const PagePiece& piece = *m_pieces.at(end);
        text += (end == first ? 0 : piece.gap) + piece.height();
        notes += heightOfFootnotes(piece);
        if (text + notes + (notes > 0 ? spaceAboveFootnotes : 0) > height)
            break;
        if (!piece.keepsWithNext || !isInBand(end + 1))
            best = end + 1;
    }
    return best == first && must && isInBand(first) ? std::max(end, first + 1) : best;
}

std::vector<size_t> ArticlePages::endsOfColumns(qreal height, bool isWide, bool must) {
    std::vector<size_t> ends(isWide ? 1 : m_geometry.columns);
    for (size_t first = 0; size_t & end : ends)
        first = end = endOfColumn(first, height, isWide, must);
    return ends;
}

std::optional<qreal> ArticlePages::addBand(Page& page, qreal top) {
    const bool isWide = m_pieces.at(0)->group.isWide;
    const bool startsPage = page.slices.empty();
    top += startsPage ? 0 : std::max<qreal>(m_pieces.at(0)->gap, PagePieces::em);
    const qreal room = m_geometry.textSize().height() / m_unit - top;
    std::vector<size_t> ends = endsOfColumns(room, isWide, startsPage);
    const PagePiece* next = m_pieces.at(ends.back());
    const bool isWhole = ends.back() > 0 && (!next || next->group.isWide != isWide);
    // The columns of a band that ends on this page are made equally long.
    qreal height = room;
    for (qreal tooLow = 0; isWhole && height - tooLow > 1;) {
        const qreal middle = (tooLow + height) / 2;
        std::vector<size_t> tried = endsOfColumns(middle, isWide, false);
        (tried.back() == ends.back() ? height : tooLow) = middle;
        ends = tried.back() == ends.back() ? tried : ends;
    }
    const qreal width = (m_geometry.columnWidth() + m_geometry.gutter) / m_unit;
    for (size_t column = 0; column < ends.size(); ++column)
        addColumn(page, column == 0 ? 0 : ends[column - 1], ends[column],
                  {static_cast<qreal>(column) * width, top, width, next ? height : room});
    m_pieces.removeFirst(ends.back());
    return isWhole && next ? std::optional(top + height) : std::nullopt;
}

void ArticlePages::addColumn(Page& page, size_t first, size_t end, const QRectF& area) {
    std::vector<SetGroup> notes;
    qreal y = area.top();
    qreal notesTop = area.bottom();
    for (size_t index = first; index < end; ++index) {
        const PagePiece& piece = *m_pieces.at(index);
        const qreal gap = index == first ? 0 : piece.gap;
        // The gap is painted too, for the bar of a quotation that goes on.
        if (index > first && page.slices.back().group.blocks.data() == piece.group.blocks.data())
            page.slices.back().part.to = piece.part.to;
        else
            page.slices.push_back(
                {piece.group, {piece.part.from - gap, piece.part.to}, {area.left(), y + gap - piece.part.from}});
        y += gap + piece.height();
        notes.insert(notes.end(), piece.footnotes.begin(), piece.footnotes.end());
        notesTop -= heightOfFootnotes(piece);
    }
    if (!notes.empty())
        page.footnoteRules.emplace_back(area.left(), notesTop - spaceAboveFootnotes / 4);
    for (const SetGroup& note : notes)
        page.slices.push_back({note, {}, {area.left(), std::exchange(notesTop, notesTop + note.layout->height)}});
}

void ArticlePages::noteContents(Page& page) {
    QString section = m_section;
    for (const Slice& slice : page.slices) {
        for (const PlacedBlock& placed : slice.group.layout->blocks) {
            const article::Block& block = slice.group.blocks[placed.index];
            if (!slice.part.contains(placed.rect.top()))
                continue;
            page.diagramCount += block.kind == article::Block::Kind::Diagram ? 1 : 0;
            if (block.kind != article::Block::Kind::Heading)
                continue;
            const qreal top = m_geometry.margins.top() + (slice.origin.y() + placed.rect.top()) * m_unit;
            page.headings.push_back({block.words().simplified(), block.number, top / m_geometry.paper.height()});
            m_section = block.number <= 2 ? page.headings.back().title : m_section;
            section = &slice == &page.slices.front() ? m_section : section;
        }
    }
    // As in a book, the left page has the title and the right one the chapter.
    if (page.number > 1)
        page.runningHead = !m_title.isEmpty() && (page.number % 2 == 0 || section.isEmpty()) ? m_title : section;
}

ArticlePages::Page ArticlePages::nextPage() {
    Page page{.number = ++m_pageCount};
    for (std::optional<qreal> top = 0; top && !atEnd();)
        top = addBand(page, *top);
    noteContents(page);
    return page;
}

void ArticlePages::paintSlice(QPainter& painter, const Slice& slice) {
    ArticleRenderer& renderer = m_pieces.rendererOf(slice.group);
    painter.save();
    painter.translate(slice.origin);
    renderer.paint(painter, slice.group.blocks, *slice.group.layout, slice.part);
    for (const PlacedBlock& placed : slice.group.layout->blocks) {
        const article::Block& block = slice.group.blocks[placed.index];
        if (block.kind != article::Block::Kind::Diagram || !slice.part.contains(placed.rect.top()))
            continue;
        paintScene(painter, renderer.sceneOf(block, placed.room), placed.rect);
    }
    painter.restore();
}

void ArticlePages::paint(QPainter& painter, const QRectF& paper, const Page& page) {
    constexpr qreal em = PagePieces::em;
    const qreal scale = paper.width() / m_geometry.paper.width() * m_unit;
    const QSizeF text = m_geometry.textSize() / m_unit;
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(scale, scale);
    painter.translate(m_geometry.margins.left() / m_unit, m_geometry.margins.top() / m_unit);
    painter.setPen(Qt::black);
    painter.setFont(diagramFont(qRound(0.87 * em), false, true, m_font));
    if (!page.runningHead.isEmpty()) {
        painter.drawText(QRectF(0, -3 * em, text.width(), 1.4 * em), Qt::AlignCenter,
                         QFontMetricsF(painter.font()).elidedText(page.runningHead, Qt::ElideRight, text.width()));
        painter.fillRect(QRectF(0, -1.5 * em, text.width(), 0.5), Qt::black);
    }
    for (const Slice& slice : page.slices)
        paintSlice(painter, slice);
    for (const QPointF start : page.footnoteRules)
        painter.fillRect(QRectF(start, QSizeF(5 * em, 0.5)), Qt::black);
    painter.setFont(diagramFont(qRound(0.87 * em), false, false, m_font));
    painter.drawText(QRectF(0, text.height() + 1.5 * em, text.width(), 1.4 * em), Qt::AlignCenter,
                     QString::number(page.number));
    painter.restore();
}

} // namespace boardmark
