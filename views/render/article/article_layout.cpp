#include "views/render/article/article_layout.h"

#include <cmath>
#include <numeric>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using Blocks = std::span<const Block>;

/// The depth of the first table or figure from `depth` on, or else the number of frames.
size_t boxDepthOf(const Block& block, size_t depth) {
    return std::find_if(block.frames.begin() + static_cast<qsizetype>(depth), block.frames.end(),
                        [](const Frame& frame) {
                            return frame.kind == Frame::Kind::Table || frame.kind == Frame::Kind::Figure;
                        }) -
           block.frames.begin();
}

/// The first block, or all that are in its table or figure.
Blocks firstItemOf(Blocks blocks, size_t depth) {
    const size_t box = boxDepthOf(blocks.front(), depth);
    return blocks.first(box < blocks.front().frames.size() ? article::countInFrame(blocks, box) : 1);
}

WidthRange sumOf(const std::vector<WidthRange>& columns) {
    WidthRange all;
    for (const WidthRange column : columns)
        all = {all.least + column.least, all.natural + column.natural};
    return all;
}

/// A stretch of the page that is filled from the top.
struct Column {
    qreal left = 0;
    qreal width = 0;
    qreal top = 0;
    std::vector<std::pair<QRectF, Float>> floats;

    /// The left and right ends of what the floats leave free at a height.
    std::pair<qreal, qreal> freeAt(qreal y) const {
        std::pair free{left, left + width};
        for (const auto& [rect, side] : floats) {
            if (y < rect.bottom() && side == Float::Left)
                free.first = std::max(free.first, rect.right());
            else if (y < rect.bottom())
                free.second = std::min(free.second, rect.left());
        }
        return free;
    }

    /// The first height from `y` on at which that much is free.
    qreal firstWithRoom(qreal y, qreal needed) const {
        std::vector<qreal> bottoms{y};
        for (const auto& floating : floats)
            bottoms.push_back(std::max(y, floating.first.bottom()));
        std::ranges::sort(bottoms);
        const auto fits = [&](qreal at) { return freeAt(at).second - freeAt(at).first >= needed; };
        const auto found = std::ranges::find_if(bottoms, fits);
        return found == bottoms.end() ? bottoms.back() : *found;
    }
};

class GroupBuilder {
public:
    GroupBuilder(Blocks group, const ArticleStyle& style, const LayoutQueries& queries)
        : m_group(group), m_style(style), m_queries(queries), m_em(style.fontSize) {}

    GroupLayout build() && {
        m_layout.gap = gapBefore(m_group.front(), 0);
        m_layout.height = std::ceil(flow(m_group, 0, {0, m_style.width}));
        return std::move(m_layout);
    }

private:
    qreal gapBefore(const Block& block, size_t depth) const {
        const bool inList =
            block.sharedFrames > depth && (block.frames.back().kind == Frame::Kind::Item || block.isArgument);
        const bool isInFigure = !block.frames.empty() && block.frames.back().kind == Frame::Kind::Figure;
        const bool goesOnInFigure =
            block.kind == Block::Kind::Caption
                ? block.sharedFrames > 0 && (!isInFigure || block.sharedFrames == block.frames.size())
                : isInFigure && block.sharedFrames == block.frames.size();
        if (block.startsIndented)
            return 0;
        if (block.kind == Block::Kind::Heading)
            return std::round(m_em * 1.4);
        if (goesOnInFigure || inList || block.role == Block::Role::Byline)
            return std::round(m_em * 0.2);
        return std::round(m_em * (block.kind == Block::Kind::Diagram || isInFigure ? 0.9
                                  : m_style.isPrinted                              ? 0.5
                                                                                   : 0.7));
    }

    qreal indentOf(const Block& block, size_t from, size_t to) const {
        qreal ems = 0;
        for (size_t depth = from; depth < to; ++depth) {
            const Frame& frame = block.frames[depth];
            ems += frame.isList() ? 0 : frame.kind != Frame::Kind::Item ? 1.1 : frame.number > 99 ? 2.3 : 1.7;
        }
        return ems * m_em;
    }

    qreal figureWidthOf(const Block& block) const {
        return block.kind == Block::Kind::Diagram || block.kind == Block::Kind::Picture ? m_queries.naturalWidth(block)
                                                                                        : 0;
    }

    /// Lays out blocks whose first `depth` frames are dealt with, and returns the bottom.
    qreal flow(Blocks blocks, size_t depth, Column column) {
        bool isFirst = true;
        for (Blocks item; !blocks.empty(); blocks = blocks.subspan(item.size())) {
            item = firstItemOf(blocks, depth);
            const Block& block = item.front();
            if (!m_queries.isShown(block))
                continue;
            const size_t box = boxDepthOf(block, depth);
            const qreal indent = std::min(indentOf(block, depth, box), column.width / 2);
            const qreal gap = isFirst ? 0 : gapBefore(block, depth);
            if (box < block.frames.size() && placeFloat(item, box, column, gap))
                continue;
            const qreal previous = column.top - (isFirst && depth == 0 ? m_layout.gap : 0);
            const qreal least =
                box < block.frames.size() ? widthsOf(item, box).least : std::max(figureWidthOf(block), 9 * m_em);
            const qreal top = column.firstWithRoom(column.top + gap, least + indent);
            const auto [left, right] = column.freeAt(top);
            const Column free{left + indent, right - left - indent, top};
            column.top = box == block.frames.size()                     ? placeBlock(block, column, free)
                         : block.frames[box].kind == Frame::Kind::Table ? placeTable(item, box, free)
                                                                        : flow(item, box + 1, free);
            markFrames(block, depth, box, {left, top, 0, column.top - top}, previous);
            isFirst = false;
        }
        return column.firstWithRoom(column.top, column.width);
    }

    /// False if it does not float, or would leave too little room for text.
    bool placeFloat(Blocks item, size_t box, Column& column, qreal gap) {
        const Frame& frame = item.front().frames[box];
        if (frame.side == Float::None)
            return false;
        // Figures shrink with a narrow column, and keep their proportions to each other.
        constexpr qreal roomyColumn = 50;
        const WidthRange widths = widthsOf(item, box);
        const qreal share = m_style.isPrinted && item.front().kind != Block::Kind::Picture
                                ? 1
                                : std::min(1.0, column.width / m_em / roomyColumn);
        const qreal width = std::ceil(std::max(widths.least, widths.natural * share));
        if (width > column.width - 10 * m_em)
            return false;
        qreal top = column.firstWithRoom(column.top + gap, width + m_em);
        for (const auto& [other, side] : column.floats)
            top = side == frame.side ? std::max(top, other.bottom()) : top;
        const Column own{frame.side == Float::Left ? column.left : column.left + column.width - width, width, top};
        const qreal bottom = frame.kind == Frame::Kind::Table ? placeTable(item, box, own) : flow(item, box + 1, own);
        column.floats.emplace_back(QRectF(own.left - m_em, top, width + 2 * m_em, bottom - top + 0.6 * m_em),
                                   frame.side);
        return true;
    }

    /// `free` is what `column` has free at the block's top, without its indentation.
    qreal placeBlock(const Block& block, const Column& column, const Column& free) {
        PlacedBlock placed{
            static_cast<size_t>(&block - m_group.data()), {free.left, free.top, free.width, 1}, {}, free.width};
        qreal padding = 0;
        if (figureWidthOf(block) > 0) {
            QSizeF size = m_queries.size(block, free.width);
            size *= m_style.tallestFigure > 0 ? std::min(1.0, m_style.tallestFigure / size.height()) : 1;
            placed.rect = {{std::round(free.left + (free.width - size.width()) / 2), free.top}, size};
        } else if (block.kind == Block::Kind::Rule) {
            m_layout.ornaments.push_back({Ornament::Kind::Bar, placed.rect});
        } else {
            padding = block.kind == Block::Kind::Code ? std::round(m_em * 0.6) : 0;
            const qreal indent = free.left - column.freeAt(free.top).first;
            const qreal origin = column.left + indent + padding;
            const auto [text, height] = layOutText(block, m_style, [&](qreal y) {
                const auto [left, right] = column.freeAt(free.top + (padding > 0 ? 0 : y));
                return std::pair(left - column.left, right - left - indent - 2 * padding);
            });
            placed.text = text;
            placed.rect = {origin, free.top + padding, column.width - indent - 2 * padding, height};
            if (padding > 0)
                m_layout.ornaments.push_back(
                    {Ornament::Kind::Shade, {free.left, free.top, free.width, height + 2 * padding}});
        }
        m_layout.blocks.push_back(placed);
        return std::ceil(placed.rect.bottom() + padding);
    }

    /// Adds the bars of quotations and spoilers, and the labels of items. `previous` is the bottom of what is above.
    void markFrames(const Block& block, size_t from, size_t to, const QRectF& area, qreal previous) {
        for (size_t depth = from; depth < to; ++depth) {
            const Frame& frame = block.frames[depth];
            const qreal left = area.left() + indentOf(block, from, depth);
            const bool goesOn = depth < block.sharedFrames;
            const qreal top = goesOn ? previous : area.top();
            if (frame.kind == Frame::Kind::Quote)
                m_layout.ornaments.push_back({Ornament::Kind::Bar, {left, top, 3, area.bottom() - top}});
            else if (frame.kind == Frame::Kind::Hidden && goesOn)
                m_layout.ornaments.push_back({Ornament::Kind::Bar, {left + 4, top, 1, area.bottom() - top}});
            else if (frame.kind == Frame::Kind::Item && !goesOn)
                m_layout.ornaments.push_back(
                    {Ornament::Kind::ItemLabel,
                     {left - m_em, top, indentOf(block, depth, depth + 1) + 0.6 * m_em, m_style.lineSpacing() * m_em},
                     frame.label()});
        }
    }

    WidthRange widthsOf(Blocks blocks, size_t depth) const {
        WidthRange all;
        for (Blocks item; !blocks.empty(); blocks = blocks.subspan(item.size())) {
            item = firstItemOf(blocks, depth);
            const size_t box = boxDepthOf(item.front(), depth);
            const WidthRange own = widthsOfItem(item, box);
            const qreal indent = indentOf(item.front(), depth, box);
            all = {std::max(all.least, own.least + indent), std::max(all.natural, own.natural + indent)};
        }
        return all;
    }

    WidthRange widthsOfItem(Blocks item, size_t box) const {
        const Block& block = item.front();
        qreal figure = 0;
        for (const Block& inner : item)
            figure = std::max(figure, figureWidthOf(inner));
        if (box == block.frames.size())
            return figure > 0 ? WidthRange{figure / 2, figure} : widthsOfText(block, m_style);
        // A caption is no wider than its figure.
        if (block.frames[box].kind == Frame::Kind::Figure)
            return {std::max(figure / 2, 9 * m_em), figure > 0 ? std::max(figure, 9 * m_em) : 16 * m_em};
        return sumOf(columnWidthsOf(article::cellsOf(item, box), box));
    }

    qreal cellPadding() const { return std::round(0.4 * m_em); }

    std::vector<WidthRange> columnWidthsOf(const std::vector<article::TableCell>& cells, size_t box) const {
        std::vector<WidthRange> columns;
        for (const bool spanning : {false, true}) {
            for (const article::TableCell& cell : cells) {
                if ((cell.frame.number > 1) != spanning)
                    continue;
                columns.resize(std::max<size_t>(columns.size(), cell.column + cell.frame.number));
                const std::span spanned = std::span(columns).subspan(cell.column, cell.frame.number);
                WidthRange lacking = widthsOf(cell.blocks, box + 3);
                for (const WidthRange column : spanned)
                    lacking = {lacking.least - column.least, lacking.natural - column.natural};
                for (WidthRange& column : spanned) {
                    column.least += std::max(lacking.least + 2 * cellPadding(), 0.0) / cell.frame.number;
                    column.natural =
                        std::max(column.least, column.natural + std::max(lacking.natural + 2 * cellPadding(), 0.0) /
                                                                    cell.frame.number);
                }
            }
        }
        return columns;
    }

    /// The left ends of the columns, and the right end of the last.
    static std::vector<qreal> edgesOf(const std::vector<WidthRange>& columns, const Column& free, bool isCentred) {
        const WidthRange all = sumOf(columns);
        const qreal spare = std::clamp((free.width - all.least) / std::max(all.natural - all.least, 1.0), 0.0, 1.0);
        const qreal squeeze = std::min(free.width / all.least, 1.0);
        std::vector<qreal> edges{free.left + (isCentred ? std::max(free.width - all.natural, 0.0) / 2 : 0)};
        for (const WidthRange column : columns)
            edges.push_back(edges.back() + column.least * squeeze + (column.natural - column.least) * spare);
        return edges;
    }

    qreal placeTable(Blocks item, size_t box, const Column& free) {
        const bool isRuled = item.front().frames[box].isRuled;
        const std::vector<article::TableCell> cells = article::cellsOf(item, box);
        std::vector<WidthRange> columns = columnWidthsOf(cells, box);
        if (item.front().frames[box].hasEqualColumns)
            std::ranges::fill(columns, WidthRange{1, free.width});
        const std::vector<qreal> edges = edgesOf(columns, free, !isRuled || m_style.isPrinted);
        // A table of many columns is hard to read if most of its cells must be broken into lines.
        const WidthRange wanted = sumOf(columns);
        m_layout.isSqueezed = m_layout.isSqueezed || wanted.least > free.width ||
                              (!item.front().frames[box].hasEqualColumns && wanted.natural > 1.3 * free.width &&
                               columns.size() > (isRuled ? 3 : 1));
        const qreal padding = cellPadding();
        std::vector<qreal> tops(cells.back().row + 2, free.top);
        for (const article::TableCell& cell : cells) {
            const qreal top = tops[cell.row] = std::max(tops[cell.row], cell.row > 0 ? tops[cell.row - 1] : 0);
            const qreal width =
                std::max(edges[cell.column + cell.frame.number] - edges[cell.column] - 2 * padding, 1.0);
            const qreal bottom =
                flow(cell.blocks, box + 3, {edges[cell.column] + padding, width, top + std::round(padding / 2)});
            tops[cell.row + cell.frame.rows] =
                std::max(tops[cell.row + cell.frame.rows], bottom + std::round(padding / 2));
        }
        for (const article::TableCell& cell : isRuled ? std::span(cells) : std::span<const article::TableCell>()) {
            const QRectF rect(
                QPointF(std::round(edges[cell.column]), tops[cell.row]),
                QPointF(std::round(edges[cell.column + cell.frame.number]), tops[cell.row + cell.frame.rows]));
            if (cell.frame.isHeader)
                m_layout.ornaments.push_back({Ornament::Kind::Shade, rect});
            m_layout.ornaments.push_back({Ornament::Kind::CellBorder, rect});
        }
        return tops.back() + 1;
    }

    Blocks m_group;
    const ArticleStyle& m_style;
    const LayoutQueries& m_queries;
    qreal m_em;
    GroupLayout m_layout;
};

} // namespace

GroupLayout layOutGroup(std::span<const Block> group, const ArticleStyle& style, const LayoutQueries& queries) {
    return GroupBuilder(group, style, queries).build();
}

} // namespace boardmark
