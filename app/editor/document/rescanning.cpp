#include "app/editor/document/rescanning.h"

#include "parsers/api/capabilities.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark {

Rescan rescanNearby(const Post& post, const ChangeSet& changes) {
    const QStringView text = post.text;
    const std::span<const Span> spans = post.spans;
    const TextRange changed = changes.oldRange();
    auto first = std::partition_point(spans.begin(), spans.end(),
                                      [&](const Span& span) { return span.range.end < changed.begin; });
    auto end =
        std::partition_point(first, spans.end(), [&](const Span& span) { return span.range.begin <= changed.end; });
    const bool hasBefore = first != spans.begin();
    const bool hasAfter = end != spans.end();
    first -= hasBefore ? 1 : 0;
    end += hasAfter ? 1 : 0;
    // The edit may complete a pair of tags round a neighbour, so scan a little past it.
    constexpr int margin = 200;
    TextRange window{0, static_cast<int>(text.size())};
    if (hasBefore)
        window.begin = std::clamp(first == spans.begin() ? 0 : (first - 1)->range.end, first->range.begin - margin,
                                  first->range.begin);
    if (const int last = hasAfter ? changes.map((end - 1)->range.end) : 0; hasAfter)
        window.end = std::clamp(end == spans.end() ? window.end : changes.map(end->range.begin), last, last + margin);
    Rescan rescan{static_cast<int>(first - spans.begin()), static_cast<int>(end - spans.begin()),
                  findDiagrams(window.in(text), *post.dialect), false};
    std::vector<Span>& found = rescan.found;
    for (Span& span : found)
        span.range = span.range.shifted(window.begin);
    const auto sameFormat = [](const Span& a, const Span& b) { return a.format == b.format; };
    if (!std::equal(first, end, found.begin(), found.end(), sameFormat))
        return rescan;

    // If the neighbours are unchanged and no format depends on context, the edit affects nothing further away.
    const auto isSituated = [](const Span& span) { return span.formatInContext != nullptr; };
    const auto affectsLaterDiagrams = [&](const Format* format) {
        const auto* sensitive = format->as<ContextSensitive>();
        return sensitive && sensitive->affectsLaterDiagrams(window.in(text));
    };
    rescan.isCertain = (!hasBefore || found.front().range == first->range) &&
                       (!hasAfter || found.back().range == changes.map((end - 1)->range)) &&
                       std::ranges::none_of(spans, isSituated) && std::ranges::none_of(found, isSituated) &&
                       std::ranges::none_of(allFormats(), affectsLaterDiagrams);
    // The context set by earlier text is outside the window, so keep it.
    for (Span& span : found)
        span.formatInContext = (first++)->formatInContext;
    return rescan;
}

} // namespace boardmark
