#include "app/editor/document/prose_index.h"

#include "model/post/article_reader.h"
#include "parsers/registry/dialects.h"

namespace boardmark {
namespace {

/// A key on the page reads its section up to five times, so that is about one paragraph.
constexpr int usualSection = 800;

article::ParsedText parsedTextOf(const Post& post, const ProseIndex::Part& part) {
    return {.tree = part.tree,
            .text = post.text.sliced(part.begin),
            .offset = part.begin,
            .firstDiagram = part.firstDiagram,
            .sideOf = [&post](int index) { return sideOf(post, index); },
            .gameOf = [&post](int index) { return gameTextOf(post, index); }};
}

} // namespace

std::shared_ptr<const ProseIndex::Part> ProseIndex::partOf(const Post& post, int begin, int stopAfter) {
    if (const auto* known = m_parts.object(begin))
        return *known;
    auto part = std::make_shared<const Part>(parsePart(post, begin, stopAfter, std::nullopt));
    m_parts.insert(begin, new std::shared_ptr(part));
    return part;
}

ProseIndex::Part ProseIndex::parsePart(const Post& post, int begin, int stopAfter, std::optional<int> caret) {
    // The parser is given more of the text until it has seen all that it looks for. Only the page is affected by the
    // limit: edits and exports parse the whole text.
    constexpr int largestWindow = 1 << 19;
    const auto size = static_cast<int>(post.text.size());
    const auto first =
        std::ranges::partition_point(post.spans, [&](const Span& span) { return span.range.end <= begin; });
    Part part{begin, static_cast<int>(first - post.spans.begin())};
    for (int window = 1 << 13;; window *= 8) {
        int end = begin + std::min(window, size - begin);
        std::vector<TextRange> diagrams;
        for (int index = part.firstDiagram; index < post.count() && post.spans[index].range.begin < end; ++index) {
            const TextRange range = markupRangeOf(post, index);
            diagrams.push_back({std::max(range.begin - begin, 0), std::max(range.end - begin, 1)});
            end = std::max(end, post.spans[index].range.end);
        }
        const ProseSource source{TextRange{begin, end}.in(post.text), diagrams, stopAfter, post.text, begin};
        part.tree = caret && *caret <= end ? parseWithCaret(*post.dialect, source, *caret - begin)
                                           : post.dialect->parse(source);
        if (end == size || part.tree.reach < end - begin || window >= largestWindow)
            return part;
    }
}

size_t ProseIndex::extentAt(const Post& post, int position) {
    position = std::min(position, static_cast<int>(post.text.size()) - 1);
    for (int begin = 0; (begin = m_joined == 0 ? 0 : m_extents[m_joined - 1].range.end) <= position; ++m_joined) {
        auto next = m_extents.begin() + static_cast<qsizetype>(m_joined);
        if (next != m_extents.end() && next->range.begin == begin)
            continue;
        // It tries to end where the next old section begins, so that all later ones stay valid.
        const int gap = next == m_extents.end() ? INT_MAX : next->range.begin - begin;
        Extent extent{.stopAfter = gap < 2 * usualSection ? gap : usualSection};
        const std::shared_ptr<const Part> part = partOf(post, begin, extent.stopAfter);
        extent.range = part->tree[0].range.shifted(begin);
        extent.reach = part->tree.reach;
        for (const SyntaxNode& node : part->tree.nodes) {
            if (node.kind == SyntaxNode::Kind::Footnote)
                extent.marks += node.value;
            extent.hasFootnotes =
                extent.hasFootnotes || !extent.marks.isEmpty() || node.kind == SyntaxNode::Kind::FootnoteText;
        }
        const auto later =
            std::find_if(next, m_extents.end(), [&](const Extent& old) { return old.range.begin >= extent.range.end; });
        m_extents.insert(m_extents.erase(next, later), std::move(extent));
    }
    return std::partition_point(m_extents.begin(), m_extents.begin() + static_cast<qsizetype>(m_joined),
                                [&](const Extent& extent) { return extent.range.end <= position; }) -
           m_extents.begin();
}

std::shared_ptr<const ProseIndex::Part> ProseIndex::partAt(const Post& post, int position) {
    const Extent& extent = m_extents[extentAt(post, position)];
    return partOf(post, extent.range.begin, extent.stopAfter);
}

std::shared_ptr<const article::Section> ProseIndex::sectionAt(const Post& post, int position,
                                                              std::optional<int> caret) {
    if (const std::optional<int> old = std::exchange(m_caret, caret); old != caret) {
        for (const int begin : m_sections.keys()) {
            if (const TextRange range = (*m_sections.object(begin))->range;
                range.touches(old.value_or(-1)) || range.touches(caret.value_or(-1)))
                m_sections.remove(begin);
        }
    }
    if (post.text.isEmpty() || position >= post.text.size()) {
        const auto notes = post.text.isEmpty() ? nullptr : footnotes(post);
        return notes && position < notes->range.end ? notes : nullptr;
    }
    const size_t index = extentAt(post, position);
    const TextRange range = m_extents[index].range;
    if (const auto* known = m_sections.object(range.begin))
        return *known;
    article::Footnotes numbers;
    for (const Extent& earlier : std::span(m_extents).first(m_extents[index].hasFootnotes ? index : 0)) {
        for (const QString& key : earlier.marks)
            numbers.numberOf(key);
    }
    const bool hasCaret = caret && *caret >= range.begin && (*caret < range.end || range.end == post.text.size());
    article::Article blocks = article::blocksOf(
        parsedTextOf(post, hasCaret ? parsePart(post, range.begin, range.length(), caret) : *partAt(post, position)),
        numbers);
    // With the caret it may have gone on into the next section.
    while (hasCaret && !blocks.empty() && blocks.back().position >= range.end && blocks.back().position > *caret)
        blocks.pop_back();
    auto section = std::make_shared<const article::Section>(article::Section{range, std::move(blocks)});
    m_sections.insert(range.begin, new std::shared_ptr(section));
    return section;
}

ProseIndex::Surroundings ProseIndex::surroundingsOf(const Post& post, TextRange range, bool changesBlocks) {
    constexpr int lookAhead = 1 << 12;
    const auto size = static_cast<int>(post.text.size());
    if (size == 0)
        return {};
    const size_t own = extentAt(post, range.end);
    const size_t last = changesBlocks ? extentAt(post, m_extents[own].range.end) : own;
    size_t first = extentAt(post, std::max(range.begin - 1, 0));
    first -= changesBlocks && first > 0 ? 1 : 0;
    // What is typed there may close markup that was opened long before.
    const QStringView near = post.text.mid(std::max(range.begin - 12, 0), 24);
    if (std::ranges::any_of(near, [](QChar sign) { return QStringView(u"[]<>{}%-").contains(sign); }))
        first = std::min<size_t>(first, std::ranges::find_if(m_extents, [&](const Extent& extent) {
                                            return extent.range.begin + extent.reach >= range.begin;
                                        }) - m_extents.begin());
    int reach = 0;
    for (const Extent& extent : std::span(m_extents).subspan(first, last + 1 - first))
        reach = std::max(reach, extent.range.begin + extent.reach);
    return {{m_extents[first].range.begin, m_extents[last].range.end}, std::min(reach + lookAhead, size)};
}

std::shared_ptr<const article::Section> ProseIndex::footnotes(const Post& post) {
    const auto size = static_cast<int>(post.text.size());
    if (const auto* known = m_sections.object(size))
        return *known;
    article::Footnotes notes;
    const size_t last = extentAt(post, size);
    for (const Extent& extent : std::span(m_extents).first(last + 1)) {
        if (extent.hasFootnotes)
            article::blocksOf(parsedTextOf(post, *partOf(post, extent.range.begin, extent.stopAfter)), notes);
    }
    article::Article blocks = std::move(notes).list(size + 1);
    auto section = std::make_shared<const article::Section>(
        article::Section{{size, size + 1 + static_cast<int>(blocks.size())}, std::move(blocks)});
    m_sections.insert(size, new std::shared_ptr(section));
    return section;
}

bool ProseIndex::mayRedefineLinks(QStringView text, const Replacement& replacement) {
    constexpr int longestDefinition = 2000;
    const int begin = std::max(replacement.range.begin - longestDefinition, 0);
    const QStringView before = text.mid(begin, replacement.range.end + longestDefinition - begin);
    return before.contains(u"]:") || applied(before, shifted({replacement}, -begin)).contains(u"]:");
}

void ProseIndex::follow(const ChangeSet& changes, bool redefinesLinks) {
    const TextRange changed = changes.oldRange();
    // What precedes a section decides how it starts.
    const auto isStale = [&](const Extent& extent) {
        return extent.range.begin <= changed.end && extent.range.begin + extent.reach >= changed.begin;
    };
    // The trees of the other sections stay as they are. So do the blocks of earlier ones, with their footnotes'
    // numbers.
    std::vector<std::shared_ptr<const Part>> parts;
    std::vector<std::shared_ptr<const article::Section>> sections;
    for (const int begin : redefinesLinks ? QList<int>() : m_parts.keys()) {
        const auto extent =
            std::ranges::lower_bound(m_extents, begin, {}, [](const Extent& each) { return each.range.begin; });
        if (extent == m_extents.end() || extent->range.begin != begin || isStale(*extent))
            continue;
        const std::shared_ptr<const Part>& part = *m_parts.object(begin);
        parts.push_back(begin < changed.begin
                            ? part
                            : std::make_shared<const Part>(Part{changes.map(begin), part->firstDiagram, part->tree}));
        if (const auto* section = m_sections.object(begin);
            section && begin < changed.begin && !extent->range.touches(m_caret.value_or(-1)))
            sections.push_back(*section);
    }
    m_joined = std::min<size_t>(m_joined, std::ranges::find_if(m_extents, isStale) - m_extents.begin());
    std::erase_if(m_extents, isStale);
    for (Extent& extent : std::span(m_extents).subspan(m_joined))
        extent.range = changes.map(extent.range);
    m_parts.clear();
    m_sections.clear();
    m_caret.reset();
    for (const std::shared_ptr<const Part>& part : parts)
        m_parts.insert(part->begin, new std::shared_ptr(part));
    for (const std::shared_ptr<const article::Section>& section : sections)
        m_sections.insert(section->range.begin, new std::shared_ptr(section));
}

void ProseIndex::clear() {
    m_extents.clear();
    m_joined = 0;
    m_parts.clear();
    m_sections.clear();
}

} // namespace boardmark
