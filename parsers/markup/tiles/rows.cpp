#include "parsers/markup/tiles/rows.h"

#include "parsers/markup/tiles/tile_names.h"
#include "parsers/prose/html/html_text.h"

#include <algorithm>

namespace boardmark::tiles {
namespace {

constexpr int longestWrapper = 300;
constexpr int halvesPerPoint = 2;

/// What stands between two images.
struct Gap {
    int end = 0;
    int breaks = 0;
    bool endsCell = false;
    bool endsTableRow = false;
    bool emptyLine = false;
};

struct Row {
    TextRange range;
    int halves = 0;
    bool hasTile = false;
    Gap following;
};

class TileRowsReader {
public:
    explicit TileRowsReader(QStringView text)
        : m_text(text), m_size(static_cast<int>(text.size())), m_tags(text), m_images(text), m_angles(text, u'<') {}

    /// Nothing at the end of the text.
    std::optional<TileRows> next() {
        while ((m_at = m_angles.from(m_at)) < m_size) {
            if (hasAt(m_text, m_at, u"<!--")) {
                m_at = m_tags.endOf(m_at).value_or(m_size);
            } else if (!isTagAt(m_text, m_at, u"<img")) {
                ++m_at;
            } else if (std::optional<TileRows> tiles = rowsAt(m_at)) {
                m_at = m_lastEnd = tiles->range.end;
                return tiles;
            }
        }
        return std::nullopt;
    }

private:
    int afterSpace(int at) const {
        while (at < m_size && m_text[at].isSpace())
            ++at;
        return at;
    }

    /// Moves past white space and `tag`, if that is what follows.
    bool skip(int& at, QStringView tag) {
        const int begin = afterSpace(at);
        const std::optional<int> end = isTagAt(m_text, begin, tag) ? m_tags.endOf(begin) : std::nullopt;
        at = end.value_or(at);
        return end.has_value();
    }

    /// Whether words stand beside a range on its line.
    bool touchesProse(TextRange range) const {
        while (range.begin > 0 && isBlank(m_text[range.begin - 1]))
            --range.begin;
        while (range.end < m_size && isBlank(m_text[range.end]))
            ++range.end;
        const auto isProse = [&](int at, QChar edgeOfTag) {
            return at >= 0 && at < m_size && !isLineEnd(m_text[at]) && m_text[at] != edgeOfTag;
        };
        return isProse(range.begin - 1, u'>') || isProse(range.end, u'<');
    }

    Gap gapAt(int at) {
        Gap gap{at};
        while (!hasAt(m_text, gap.end, u"<img")) {
            const QStringView space = TextRange{gap.end, afterSpace(gap.end)}.in(m_text);
            gap.emptyLine = gap.emptyLine || (space.size() > 1 && std::max(space.count(u'\n'), space.count(u'\r')) > 1);
            gap.end += static_cast<int>(space.size());
            const auto is = [&](auto... tags) { return (isTagAt(m_text, gap.end, tags) || ...); };
            if (is(u"<br", u"</br"))
                ++gap.breaks;
            else if (is(u"<td", u"</td"))
                gap.endsCell = true;
            else if (is(u"<tr", u"</tr"))
                gap.endsTableRow = true;
            else if (!is(u"<a", u"</a", u"<nobr", u"</nobr", u"</img") && !hasAt(m_text, gap.end, u"<!--"))
                break;
            const std::optional<int> end = m_tags.endOf(gap.end);
            if (!end)
                break;
            gap.end = *end;
        }
        return gap;
    }

    /// With `cellsArePoints`, the row goes on through table cells that hold one point each.
    Row rowAt(int at, bool cellsArePoints, std::vector<Image>& images) {
        Row row{{at, at}};
        int halvesInCell = 0;
        for (std::optional<Image> image; (image = m_images.imageAt(at)) && !image->isInline; at = row.following.end) {
            const QStringView name = image->name.in(m_text);
            const Tile* tile = image->isGif ? tileNamed(name) : nullptr;
            const int halves = tile && tile->part != Tile::Part::Whole ? 1 : halvesPerPoint;
            row.hasTile = row.hasTile || tile || (image->isGif && isPlaceholder(name));
            row.halves += halves;
            halvesInCell += halves;
            row.range.end = image->tag.end;
            images.push_back(*image);
            const Gap& gap = row.following = gapAt(image->tag.end);
            if (gap.breaks > 0 || gap.endsTableRow || gap.emptyLine ||
                (gap.endsCell && !(cellsArePoints && std::exchange(halvesInCell, 0) <= halvesPerPoint)))
                break;
        }
        return row;
    }

    /// The tag that ends just before `at`, or an empty range.
    TextRange tagBefore(int at) const {
        const TextRange before = trimmed(m_text, {std::max(m_lastEnd, at - longestWrapper), at});
        const int open = before.in(m_text).endsWith(u'>') ? static_cast<int>(before.in(m_text).lastIndexOf(u'<')) : -1;
        return open < 0 ? TextRange{at, at} : TextRange{before.begin + open, before.end};
    }

    /// A link that opens before the first tile is part of the diagram if it closes among the tiles or right after them.
    int startWithLink(TextRange tiles) {
        const TextRange tag = tagBefore(tiles.begin);
        if (tag.empty() || !isTagAt(m_text, tag.begin, u"<a"))
            return tiles.begin;
        int end = tiles.end;
        return skip(end, u"</a") || tiles.in(m_text).contains(u"</a", Qt::CaseInsensitive) ? tag.begin : tiles.begin;
    }

    /// The start of the `diagramClass` element, if it opens just before `at`.
    std::optional<int> wrapperBefore(int at) const {
        const TextRange tag = tagBefore(at);
        return hasClass(tag.in(m_text), u"<div", diagramClass) ? std::optional(tag.begin) : std::nullopt;
    }

    static bool hasClass(QStringView tag, QStringView opener, QStringView name) {
        const std::optional<Attribute> classes = isTagAt(tag, 0, opener) ? attributeOf(tag, u"class") : std::nullopt;
        return classes && classes->value.in(tag).contains(name, Qt::CaseInsensitive);
    }

    /// Reads from the image at `begin`, and leaves `m_at` past what it has seen.
    std::optional<TileRows> rowsAt(int begin) {
        TileRows tiles{{begin, begin}};
        int rows = 0;
        int widest = 0;
        bool byBreaks = false;
        bool byTableRows = false;
        m_at = begin + 1;
        for (int at = begin;;) {
            std::vector<Image> images;
            const Row row = rowAt(at, !byBreaks, images);
            m_at = std::max(m_at, row.range.end);
            if (!row.hasTile || (row.halves <= halvesPerPoint && touchesProse(row.range)))
                break;
            ++rows;
            widest = std::max(widest, row.halves);
            tiles.range.end = row.range.end;
            tiles.rows.push_back(std::move(images));
            // All rows of a diagram end in <br>, or all in a table row. A break of the other kind ends the diagram.
            const Gap& gap = row.following;
            if (gap.endsTableRow && !byBreaks)
                byTableRows = true;
            else if (gap.breaks == 1 && !gap.endsCell && !gap.endsTableRow && !byTableRows)
                byBreaks = true;
            else
                break;
            at = gap.end;
        }
        const int start = rows > 0 ? startWithLink(tiles.range) : begin;
        const std::optional<int> wrapper = rows > 0 ? wrapperBefore(start) : std::nullopt;
        if (rows == 0 || (!wrapper && (widest <= halvesPerPoint || (rows == 1 && touchesProse(tiles.range)))))
            return std::nullopt;
        tiles.range.begin = start;
        readEnding(tiles, byTableRows, wrapper);
        return tiles;
    }

    void readEnding(TileRows& tiles, bool byTableRows, std::optional<int> wrapper) {
        // A caption belongs after the link or the table that holds the last tile.
        int& end = tiles.range.end;
        skip(end, u"</a");
        if (int at = end; byTableRows) {
            for (const QStringView tag : {u"<br", u"</td", u"</tr", u"</tbody"})
                skip(at, tag);
            end = skip(at, u"</table") ? at : end;
        }
        tiles.captionElement = tiles.caption = {end, end};
        int at = end;
        skip(at, u"<br");
        if (readCaption(tiles, afterSpace(at)))
            at = end = tiles.captionElement.end;
        if (wrapper && skip(at, u"</div"))
            tiles.range = {*wrapper, at};
    }

    bool readCaption(TileRows& tiles, int begin) {
        int content = begin;
        if (!skip(content, u"<span") || !hasClass(TextRange{begin, content}.in(m_text), u"<span", captionClass))
            return false;
        int depth = 0;
        for (int at = m_angles.from(content); at < m_size; at = m_angles.from(at + 1)) {
            depth += isTagAt(m_text, at, u"<span") ? 1 : 0;
            if (int end = at; skip(end, u"</span") && depth-- == 0) {
                tiles.captionElement = {begin, end};
                tiles.caption = {content, at};
                return true;
            }
            // An unclosed caption is ignored, or it would take in the prose and diagrams after it.
            const std::optional<Image> image = m_images.imageAt(at);
            if ((image && !image->isInline) || isTagAt(m_text, at, u"<div") || isTagAt(m_text, at, u"</div"))
                break;
        }
        return false;
    }

    QStringView m_text;
    int m_size;
    prose::TagReader m_tags;
    ImageReader m_images;
    NextOccurrence m_angles;
    int m_at = 0;
    int m_lastEnd = 0;
};

} // namespace

std::vector<TextRange> findRows(QStringView text) {
    std::vector<TextRange> ranges;
    TileRowsReader reader(text);
    while (const std::optional<TileRows> tiles = reader.next())
        ranges.push_back(tiles->range);
    return ranges;
}

TileRows readRows(QStringView source) {
    return TileRowsReader(source).next().value_or(TileRows{});
}

TextRange withTableStart(QStringView text, TextRange diagram) {
    constexpr int longestTableHead = 4000;
    const QStringView before = text.first(diagram.begin).right(longestTableHead);
    const qsizetype open = diagram.in(text).contains(u"</table", Qt::CaseInsensitive)
                               ? before.lastIndexOf(u"<table", -1, Qt::CaseInsensitive)
                               : -1;
    if (open < 0)
        return diagram;
    // A row of coordinates belongs to the board, but words and pictures do not.
    const QStringView head = before.sliced(open);
    const QString shown = prose::textOfHtml(head);
    const auto isWord = [](QChar a, QChar b) { return a.isLetter() && b.isLetter(); };
    const bool hasMore =
        head.contains(u"<img", Qt::CaseInsensitive) || std::ranges::adjacent_find(shown, isWord) != shown.end();
    return hasMore ? diagram : TextRange{diagram.begin - static_cast<int>(head.size()), diagram.end};
}

} // namespace boardmark::tiles
