#include "app/editor/rescanning.h"

#include "parsers/registry.h"

#include <algorithm>

namespace boardmark {

namespace {

/// The diagrams that an edit touches, with one more on either side.
struct Neighbourhood {
    /// Moves the later `spans` to their new places.
    Neighbourhood(QStringView text, std::vector<Span>& spans, TextRange changed, int growth)
        : first(std::partition_point(spans.begin(), spans.end(),
                                     [&](const Span& span) { return span.range.end < changed.begin; })),
          last(std::partition_point(first, spans.end(),
                                    [&](const Span& span) { return span.range.begin <= changed.end - growth; })),
          hasBefore(first != spans.begin()), hasAfter(last != spans.end()) {
        for (auto span = last; span != spans.end(); ++span)
            span->range = span->range.shifted(growth);
        window = {hasBefore ? (--first)->range.begin : 0,
                  hasAfter ? (last++)->range.end : static_cast<int>(text.size())};
        found = scanAll(window.in(text));
        for (Span& span : found)
            span.range = span.range.shifted(window.begin);
    }

    bool hasSameFormats() const {
        return std::equal(first, last, found.begin(), found.end(),
                          [](const Span& a, const Span& b) { return a.format == b.format; });
    }

    std::vector<Span>::iterator first;
    std::vector<Span>::iterator last;
    bool hasBefore;
    bool hasAfter;
    TextRange window;
    std::vector<Span> found;
};

} // namespace

std::optional<std::vector<Span>> rescanNearby(QStringView text, std::vector<Span> spans, TextRange changed,
                                              int growth) {
    if (std::ranges::any_of(spans, [](const Span& span) { return span.situated != nullptr; }))
        return std::nullopt;
    // If the neighbours come out the same, the edit changed nothing beyond them.
    const Neighbourhood around(text, spans, changed, growth);
    const auto bearsOnLater = [&](const Format* format) { return format->bearsOnLater(around.window.in(text)); };
    if (!around.hasSameFormats() || (around.hasBefore && around.found.front() != *around.first) ||
        (around.hasAfter && around.found.back() != *(around.last - 1)) ||
        std::ranges::any_of(allFormats(), bearsOnLater))
        return std::nullopt;
    std::copy(around.found.begin(), around.found.end(), around.first);
    return spans;
}

std::vector<Span> guessNearby(QStringView text, std::vector<Span> spans, TextRange changed, int growth) {
    Neighbourhood around(text, spans, changed, growth);
    if (!around.hasSameFormats()) {
        spans.insert(spans.erase(around.first, around.last), around.found.begin(), around.found.end());
        return spans;
    }
    // What earlier text has set up is out of sight, and so stays.
    for (const Span& span : around.found)
        (around.first++)->range = span.range;
    return spans;
}

} // namespace boardmark
