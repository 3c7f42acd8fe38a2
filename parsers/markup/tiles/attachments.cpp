#include "parsers/markup/tiles/attachments.h"

#include "parsers/markup/tiles/tile_names.h"
#include "parsers/prose/html/html_text.h"

namespace boardmark::tiles {
namespace {

/// Calls `visit` with each tag that opens or closes a link, and each comment.
template <typename Visit>
void forEachLinkOrComment(QStringView source, TextRange range, Visit visit) {
    const QStringView text = source.first(range.end);
    prose::TagReader tags(text);
    for (int at = range.begin; at < range.end; ++at) {
        const bool wanted = isTagAt(text, at, u"<a") || isTagAt(text, at, u"</a") || hasAt(text, at, u"<!--");
        if (const std::optional<int> end = wanted ? tags.endOf(at) : std::nullopt) {
            visit(TextRange{at, *end});
            at = *end - 1;
        }
    }
}

} // namespace

Attachments attachmentsOf(QStringView source, const TileRows& tiles, const Grid<std::span<const Image>>& images) {
    if (tiles.rows.empty())
        return {};
    // Source, width, height and alternative text, all of which follow from the point.
    constexpr qsizetype usualAttributes = 4;
    const auto attributeCount = [&](const Image& image) { return image.tag.in(source).count(u'='); };
    qsizetype plainest = usualAttributes;
    for (const std::span<const Image> point : images)
        plainest = point.empty() ? plainest : std::min(plainest, attributeCount(point.front()));

    Attachments found{.board = {tiles.rows.front().front().tag.begin, tiles.rows.back().back().tag.end}};
    TextRange link;
    int read = tiles.range.begin;
    for (const Cell cell : CellsOf(images)) {
        if (images[cell].empty())
            continue;
        Attachment attachment{cell};
        forEachLinkOrComment(source, {read, images[cell].front().tag.begin}, [&](TextRange tag) {
            if (source[tag.begin + 1] == u'!')
                attachment.comments.push_back(tag);
            else
                link = source[tag.begin + 1] == u'/' ? TextRange() : tag;
        });
        attachment.link = link;
        read = images[cell].front().tag.end;
        if (!link.empty() || !attachment.comments.empty() || attributeCount(images[cell].front()) > plainest)
            found.points.push_back(std::move(attachment));
    }

    if (!link.empty() && link.end <= found.board.begin) {
        for (Attachment& attachment : found.points)
            attachment.link = {};
        return found;
    }
    if (!found.points.empty() && !found.points.front().link.empty())
        found.board.begin = std::min(found.board.begin, found.points.front().link.begin);
    forEachLinkOrComment(source, {found.board.end, tiles.captionElement.begin}, [&](TextRange tag) {
        if (!std::exchange(link, {}).empty())
            found.board.end = tag.end;
    });
    return found;
}

QString withoutAttachments(QStringView gap) {
    Replacements removals;
    forEachLinkOrComment(gap, {0, static_cast<int>(gap.size())}, [&](TextRange tag) { removals.push_back({tag, {}}); });
    return applied(gap, removals);
}

QStringList extrasOf(QStringView source, const TileRows& tiles) {
    QStringList extras;
    if (const QString before = prose::textOfHtml(source.first(tiles.range.begin)).simplified(); !before.isEmpty())
        extras += before;
    forEachLinkOrComment(source, {0, tiles.captionElement.begin}, [&](TextRange tag) {
        if (source[tag.begin + 1] != u'/')
            extras += tag.in(source).toString();
    });
    for (const std::vector<Image>& row : tiles.rows) {
        for (const Image& image : row) {
            const QStringView tag = image.tag.in(source);
            // Any other image would be rewritten as a placeholder.
            if (const QStringView name = image.name.in(source); !tileNamed(name) && !isPlaceholder(name))
                extras += tag.toString();
            else if (const std::optional<Attribute> title = attributeOf(tag, u"title"))
                extras += TextRange{title->name.begin, title->written.end}.in(tag).toString();
        }
    }
    return extras + prose::markupInHtml(tiles.caption.in(source));
}

} // namespace boardmark::tiles
