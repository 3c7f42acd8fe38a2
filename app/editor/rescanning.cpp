#include "app/editor/rescanning.h"

#include "parsers/registry.h"

#include <algorithm>

namespace boardmark {

std::optional<std::vector<Span>> rescanNearby(QStringView text, std::vector<Span> spans, TextRange changed,
                                              int growth) {
    auto first = std::partition_point(spans.begin(), spans.end(),
                                      [&](const Span& span) { return span.range.end < changed.begin; });
    auto last = std::partition_point(first, spans.end(),
                                     [&](const Span& span) { return span.range.begin <= changed.end - growth; });
    for (auto span = last; span != spans.end(); ++span)
        span->range = span->range.shifted(growth);

    // The neighbours are scanned too: if they come out the same, the edit changed nothing beyond them.
    const bool hasBefore = first != spans.begin();
    const bool hasAfter = last != spans.end();
    const TextRange window{hasBefore ? (--first)->range.begin : 0,
                           hasAfter ? (last++)->range.end : static_cast<int>(text.size())};
    const auto bearsOnLater = [&](const Format* format) { return format->bearsOnLater(window.in(text)); };
    if (std::ranges::any_of(allFormats(), bearsOnLater) ||
        std::ranges::any_of(spans, [](const Span& span) { return span.situated != nullptr; }))
        return std::nullopt;
    std::vector<Span> found = scanAll(window.in(text));
    for (Span& span : found)
        span.range = span.range.shifted(window.begin);
    const auto sameFormat = [](const Span& a, const Span& b) { return a.format == b.format; };
    if (!std::equal(first, last, found.begin(), found.end(), sameFormat) || (hasBefore && found.front() != *first) ||
        (hasAfter && found.back() != *(last - 1)))
        return std::nullopt;
    std::copy(found.begin(), found.end(), first);
    return spans;
}

} // namespace boardmark
