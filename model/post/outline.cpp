#include "model/post/outline.h"

#include "model/post/lines.h"

#include <algorithm>

namespace boardmark {
namespace {

using Kind = Enclosure::Kind;

/// Whether the text ends in a colon, ignoring closing emphasis and tags.
bool endsInColon(QStringView text) {
    constexpr int mostClosers = 8;
    for (int closers = 0; closers < mostClosers && !text.isEmpty(); ++closers) {
        const QChar last = text.back();
        if (last == u':' || last == u'：')
            return true;
        if (QStringView(u"*_'").contains(last))
            text.chop(1);
        else if (last == u'>' || last == u']')
            text = text.first(std::max<qsizetype>(text.lastIndexOf(last == u'>' ? u'<' : u'['), 0)).trimmed();
        else
            break;
    }
    return false;
}

/// The last character of an HTML element or a template. Text after it does not continue the same sentence.
bool endsBlock(QChar character) {
    return character == u'>' || character == u'}';
}

} // namespace

Outline::Outline(QStringView text, std::vector<TextRange> diagrams, Nesting nesting)
    : m_text(text), m_diagrams(std::move(diagrams)), m_nesting(std::move(nesting)) {}

int Outline::firstFrom(int position) const {
    const auto found = std::partition_point(m_diagrams.begin(), m_diagrams.end(),
                                            [&](TextRange diagram) { return diagram.begin < position; });
    return static_cast<int>(found - m_diagrams.begin());
}

QString Outline::prefixOf(TextRange range) const {
    if (const std::optional<TextRange> prefix = prefixBefore(m_text, range.begin))
        return prefix->in(m_text).toString();
    for (const int index : m_nesting.withAncestors(m_nesting.innermost(range))) {
        if (m_nesting[index].isQuotedLines())
            return prefixFrom(m_text, lineStart(m_text, range.begin)).in(m_text).toString();
    }
    return {};
}

DiagramContext Outline::contextOf(int diagram) const {
    const TextRange markup = m_diagrams[diagram];
    DiagramContext context{.markup = markup, .wrapper = markup, .prefix = prefixOf(markup)};
    const auto wraps = [&](const Enclosure& outer) {
        if (outer.kind == Kind::Link)
            return countIn(outer.range) == 1;
        return outer.kind == Kind::Code && gapBefore(m_text, context.wrapper.begin).reach <= outer.content.begin &&
               gapAfter(m_text, context.wrapper.end).reach >= outer.content.end;
    };
    context.enclosure = m_nesting.innermost(markup);
    for (const int index : m_nesting.withAncestors(context.enclosure))
        context.oneLine = context.oneLine || m_nesting[index].oneLine;
    while (wraps(m_nesting[context.enclosure])) {
        context.wrapper = m_nesting[context.enclosure].range;
        context.enclosure = m_nesting[context.enclosure].parent;
    }
    if (!prefixBefore(m_text, context.wrapper.begin) || !endsLine(m_text, context.wrapper.end))
        context.placement = DiagramContext::Placement::Inline;
    return context;
}

Passage Outline::passageOf(int diagram) const {
    int home = contextOf(diagram).enclosure;
    while (true) {
        // A cell cannot be separated from its table.
        const Enclosure& whole = m_nesting[m_nesting[home].kind == Kind::Cell ? m_nesting[home].parent : home];
        if (whole.isPage() || countIn(whole.range) > 1)
            return passageIn(home, diagram);
        home = whole.parent;
    }
}

Passage Outline::passageIn(int enclosure, int diagram) const {
    const TextRange content = m_nesting[enclosure].content;
    const TextRange unit = widenedToChildOf(enclosure, m_diagrams[diagram]);
    int end = std::max(content.end, unit.end);
    if (const int next = firstFrom(unit.end); next < count() && m_diagrams[next].begin < end)
        end = startOf(enclosure, widenedToChildOf(enclosure, m_diagrams[next]));
    if (const auto heading = m_nesting.firstHeadingFrom(unit.end);
        heading != m_nesting.headings.end() && heading->begin < end)
        end = std::min(end, widenedToChildOf(enclosure, *heading).begin);
    return {{startOf(enclosure, unit), std::max(gapBefore(m_text, end).reach, unit.end)}, enclosure};
}

TextRange Outline::widenedToChildOf(int enclosure, TextRange range) const {
    for (int index = m_nesting.innermost(range); index > enclosure; index = m_nesting[index].parent)
        range = m_nesting[index].range;
    return range;
}

int Outline::startOf(int enclosure, TextRange unit) const {
    const Enclosure& outer = m_nesting[enclosure];
    const int previous = firstFrom(unit.begin) - 1;
    const bool hasPrevious = previous >= 0 && m_diagrams[previous].begin >= outer.content.begin;
    const int previousEnd = hasPrevious ? widenedToChildOf(enclosure, m_diagrams[previous]).end : -1;
    int limit = std::max(outer.content.begin, previousEnd);
    if (const auto heading = m_nesting.firstHeadingFrom(unit.begin);
        heading != m_nesting.headings.begin() && heading[-1].end > limit)
        limit = widenedToChildOf(enclosure, heading[-1]).end;
    limit = std::min(limit, unit.begin);
    const TextRange prose{limit, unit.begin};
    const bool afterDiagram = limit == previousEnd;
    const auto firstTextFrom = [&](int at) { return std::min(gapAfter(m_text, at).reach, unit.begin); };
    if (outer.kind == Kind::Cell && limit == outer.content.begin)
        return firstTextFrom(limit);

    const int line = lineStartIn(prose, unit.begin);
    const int words = std::min(prefixFrom(m_text, line).end, unit.begin);
    const QStringView before = TextRange{words, unit.begin}.in(m_text).trimmed();
    if (before.isEmpty() || endsBlock(before.back()))
        return leadInStart(enclosure, prose, afterDiagram);
    // What stands between two diagrams of one line belongs to the first.
    if (line == limit && afterDiagram)
        return unit.begin;
    const TextRange first = widenedToChildOf(enclosure, {words, words + 1});
    if (first.begin < line)
        return firstTextFrom(first.end);
    return leadInStart(enclosure, {limit, words}, afterDiagram);
}

int Outline::lineStartIn(TextRange prose, int at) const {
    return prose.begin + lineStart(prose.in(m_text), at - prose.begin);
}

int Outline::leadInStart(int enclosure, TextRange prose, bool afterDiagram) const {
    const int end = gapBefore(m_text, prose.end).reach;
    if (end <= prose.begin || !endsInColon(TextRange{prose.begin, end}.in(m_text)))
        return prose.end;
    if (const TextRange last = widenedToChildOf(enclosure, {end - 1, end});
        endsBlock(m_text[end - 1]) && last.length() > 1)
        return std::max(last.begin, prose.begin);

    const int lastLine = lineStartIn(prose, end);
    int line = lastLine;
    Gap above = gapBefore(m_text, line);
    for (; above.lineBreaks == 1 && above.reach > prose.begin && !endsBlock(m_text[above.reach - 1]);
         above = gapBefore(m_text, line))
        line = lineStartIn(prose, above.reach);
    // A paragraph attached to the previous diagram comments on that one, so only its last line is the lead-in.
    if (afterDiagram && above.lineBreaks < 2 && above.reach <= prose.begin)
        line = lastLine;
    if (afterDiagram && line == prose.begin)
        return prose.end;
    const int words = prefixFrom(m_text, line).end;
    return std::max(widenedToChildOf(enclosure, {words, words + 1}).begin, prose.begin);
}

} // namespace boardmark
