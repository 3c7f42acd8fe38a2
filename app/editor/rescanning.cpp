#include "app/editor/rescanning.h"

#include "parsers/registry.h"

#include <algorithm>

namespace boardmark {

bool mayReachFar(QStringView text, const Replacement& replacement) {
    const auto hasAny = [&](QStringView marks, int reach) {
        const TextRange around{std::max(replacement.range.begin - reach, 0),
                               std::min(replacement.range.end + reach, static_cast<int>(text.size()))};
        return std::any_of(marks.begin(), marks.end(), [&](QChar mark) {
            return replacement.text.contains(mark) || around.in(text).contains(mark);
        });
    };
    // A letter can complete the name of a tag; a bracket needs only its neighbour.
    constexpr int longestTagName = 9;
    return hasAny(u"<>", longestTagName) || hasAny(u"{}[]", 1);
}

std::optional<std::vector<Span>> rescanNearby(QStringView text, std::vector<Span> spans, TextRange changed,
                                              int growth) {
    auto first = std::partition_point(spans.begin(), spans.end(),
                                      [&](const Span& span) { return span.range.end < changed.begin; });
    auto last = std::partition_point(first, spans.end(),
                                     [&](const Span& span) { return span.range.begin <= changed.end - growth; });
    for (auto span = last; span != spans.end(); ++span)
        span->range = span->range.shifted(growth);

    // The untouched neighbours are scanned too, as witnesses that the edit stayed between them.
    const bool hasBefore = first != spans.begin();
    const bool hasAfter = last != spans.end();
    const TextRange window{hasBefore ? (--first)->range.begin : 0,
                           hasAfter ? (last++)->range.end : static_cast<int>(text.size())};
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
