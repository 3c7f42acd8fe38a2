#include "parsers/editing/placing.h"

#include "model/post/lines.h"

#include <algorithm>

namespace boardmark {
namespace {

using Kind = Enclosure::Kind;

constexpr int paragraphBreak = 2;

QString prefixIn(const Outline& outline, int enclosure, int at) {
    const Nesting& nesting = outline.nesting();
    const std::vector<int> chain = nesting.withAncestors(enclosure);
    if (std::none_of(chain.begin(), chain.end(), [&](int index) { return nesting[index].isQuotedLines(); }))
        return {};
    return prefixFrom(outline.text(), lineStart(outline.text(), at)).in(outline.text()).toString();
}

/// At `at`, or at the end of its line if only blanks follow.
InsertionPoint insertionPointIn(const Outline& outline, int enclosure, int at, int lineBreaks) {
    const QStringView text = outline.text();
    const bool inCell = outline.nesting()[enclosure].kind == Kind::Cell && !outline.nesting()[enclosure].isPage();
    const bool atLineEnd = endsLine(text, at);
    at = at > 0 && atLineEnd ? lineEnd(text, at) : at;
    // A table row may have to stay on one line.
    if (inCell)
        lineBreaks = std::min(lineBreaks, atLineEnd ? 1 : 0);
    const Enclosure& host = outline.nesting()[enclosure];
    const bool endsSpoiler = host.kind == Kind::Hidden && atLineEnd && host.content.end < host.range.end &&
                             gapAfter(text, at).reach >= host.content.end;
    return {{at, at}, prefixIn(outline, enclosure, at), lineBreaks, endsSpoiler};
}

/// Where diagrams without prose are close together, a new one gets the same spacing.
int lineBreaksBeside(const Outline& outline, int diagram, TextRange passage) {
    const TextRange wrapper = outline.contextOf(diagram).wrapper;
    if (passage.end != wrapper.end)
        return paragraphBreak;
    const Gap after = gapAfter(outline.text(), wrapper.end);
    if (diagram + 1 < outline.count() && after.reach == outline.contextOf(diagram + 1).wrapper.begin)
        return std::min(after.lineBreaks, paragraphBreak);
    const Gap before = gapBefore(outline.text(), wrapper.begin);
    if (diagram > 0 && before.reach == outline.contextOf(diagram - 1).wrapper.end)
        return std::min(before.lineBreaks, paragraphBreak);
    return paragraphBreak;
}

/// Whether a diagram may be inserted into the text of an enclosure.
bool holdsProse(const Outline& outline, const Enclosure& enclosure) {
    if (enclosure.isPage() || enclosure.kind == Kind::Quote || enclosure.kind == Kind::Hidden)
        return true;
    return enclosure.kind == Kind::Group &&
           (outline.countIn(enclosure.range) > 0 || enclosure.content.in(outline.text()).contains(u"\n\n"));
}

/// The end of the sentence or line that `at` is in, at the level of `enclosure`.
int endOfSentence(const Outline& outline, int enclosure, int at) {
    const QStringView text = outline.text();
    const Nesting& nesting = outline.nesting();
    int limit = nesting[enclosure].content.end;
    if (const int next = outline.firstFrom(at); next < outline.count())
        limit = std::min(limit, outline.widenedToChildOf(enclosure, outline.markupOf(next)).begin);
    const auto endsSentence = [&](int end) {
        const QStringView before = text.first(gapBefore(text, end).reach);
        if (before.size() < 2 || before[before.size() - 2].isDigit())
            return false;
        return QStringView(u"。！？").contains(before.back()) || before.endsWith(u"</p>") ||
               (QStringView(u".!?:").contains(before.back()) && (isBlank(text[end]) || isBlank(text[end - 1])));
    };
    while (at < limit && !isLineEnd(text[at]) && !endsSentence(at))
        at = outline.widenedToChildOf(enclosure, {at, at + 1}).end;
    return at;
}

std::optional<InsertionPoint> insertionPointAtCaret(const Outline& outline, int caret) {
    const QStringView text = outline.text();
    const Nesting& nesting = outline.nesting();
    int enclosure = nesting.innermost({caret, caret});
    int at = std::clamp(caret, nesting[enclosure].content.begin, nesting[enclosure].content.end);
    const int next = outline.firstFrom(caret);
    for (const int diagram : {next - 1, next}) {
        if (diagram < 0 || diagram >= outline.count())
            continue;
        const TextRange wrapper = outline.contextOf(diagram).wrapper;
        const TextRange range{prefixBefore(text, wrapper.begin).value_or(wrapper).begin, wrapper.end};
        if (range.touches(caret) || range.touches(at))
            return std::nullopt;
    }

    for (const int index : nesting.withAncestors(enclosure)) {
        if (holdsProse(outline, nesting[index]))
            continue;
        if (outline.countIn(nesting[index].range) > 0)
            return std::nullopt;
        enclosure = nesting[index].parent;
        at = nesting[index].range.end;
    }
    if (const auto heading = nesting.firstHeadingFrom(at); heading != nesting.headings.begin() && heading[-1].end > at)
        at = heading[-1].end;
    if (!prefixBefore(text, at))
        return insertionPointIn(outline, enclosure, endOfSentence(outline, enclosure, at), paragraphBreak);

    // With the caret at the start of a line, insert after the preceding text.
    const Enclosure& host = nesting[enclosure];
    const int above = gapBefore(text, at).reach;
    if (host.isQuotedLines() && above <= host.content.begin)
        return insertionPointIn(outline, host.parent, above, paragraphBreak);
    return insertionPointIn(outline, enclosure, above, paragraphBreak);
}

} // namespace

InsertionPoint insertionPointForNew(const Outline& outline, int caret, int current) {
    if (const std::optional<InsertionPoint> point = insertionPointAtCaret(outline, caret))
        return *point;
    const Nesting& nesting = outline.nesting();
    int host = outline.contextOf(current).enclosure;
    for (const int index : nesting.withAncestors(host))
        host = nesting[index].isPage() ? host : nesting[index].parent;
    return insertionPointAfter(outline, host, current);
}

InsertionPoint insertionPointForFollowUp(const Outline& outline, int diagram) {
    const Nesting& nesting = outline.nesting();
    const auto keeps = [&](const Enclosure& enclosure) {
        if (enclosure.isPage() || enclosure.kind == Kind::Hidden)
            return true;
        const Enclosure& whole = enclosure.kind == Kind::Cell ? nesting[enclosure.parent] : enclosure;
        return whole.kind != Kind::Link && outline.firstFrom(whole.range.end) > diagram + 1;
    };
    int host = outline.contextOf(diagram).enclosure;
    while (!keeps(nesting[host]))
        host = nesting[host].parent;
    return insertionPointAfter(outline, host, diagram);
}

InsertionPoint insertionPointForReply(const Outline& outline, int diagram) {
    const Nesting& nesting = outline.nesting();
    std::optional<int> outside;
    for (const int index : nesting.withAncestors(outline.contextOf(diagram).enclosure))
        outside = nesting[index].kind == Kind::Quote ? nesting[index].parent : outside;
    return outside ? insertionPointAfter(outline, *outside, diagram) : insertionPointForFollowUp(outline, diagram);
}

std::optional<InsertionPoint> insertionPointInSpoiler(const Outline& outline, int caret) {
    const Nesting& nesting = outline.nesting();
    const int enclosure = nesting.innermost({caret, caret});
    return nesting.isWithin(enclosure, Kind::Hidden) && !nesting.isWithin(enclosure, Kind::Quote)
               ? insertionPointAtCaret(outline, caret)
               : std::nullopt;
}

InsertionPoint insertionPointAfter(const Outline& outline, int enclosure, int diagram) {
    const TextRange passage = outline.passageIn(enclosure, diagram).range;
    return insertionPointIn(outline, enclosure, passage.end, lineBreaksBeside(outline, diagram, passage));
}

InsertionPoint insertionPointBefore(const Outline& outline, int enclosure, int diagram) {
    const Enclosure& host = outline.nesting()[enclosure];
    const int begin = outline.passageIn(enclosure, diagram).range.begin;
    const int above = gapBefore(outline.text(), begin).reach;
    if (host.isQuotedLines() && above <= host.content.begin)
        return {{begin, begin}, outline.prefixOf({begin, begin + 1}), paragraphBreak};
    return insertionPointIn(outline, enclosure, above, paragraphBreak);
}

} // namespace boardmark
