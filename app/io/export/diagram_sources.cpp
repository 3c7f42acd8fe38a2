#include "app/io/export/diagram_sources.h"

#include "parsers/api/capabilities.h"
#include "parsers/exercises/post_exercises.h"
#include "parsers/exercises/record_exercises.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"

#include <future>
#include <numeric>

namespace boardmark {
namespace {

/// Wraps `find` so that it runs once, on first use.
template <typename Find>
std::function<std::vector<Exercise>()> memoized(Find find) {
    return [found = std::async(std::launch::deferred, std::move(find)).share()] { return found.get(); };
}

} // namespace

DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans, const Dialect* dialect,
                         std::optional<Selection> chosen) {
    if (!chosen) {
        chosen.emplace(spans.size());
        std::iota(chosen->begin(), chosen->end(), 0);
    }
    const auto all = std::make_shared<const std::vector<Span>>(std::move(spans));
    const auto indexes = std::make_shared<const Selection>(std::move(*chosen));
    return {
        static_cast<int>(indexes->size()),
        [=](int index) {
            const Span& span = (*all)[(*indexes)[index]];
            const QStringView source = span.range.in(document.text);
            return SourcedDiagram{
                span.reader().parse(source).diagram,
                encodeText(withoutComments(source, *span.format), {.lineEnd = document.format.lineEnd}).value_or(""),
                puzzleIn(*span.format, source).name};
        },
        memoized([=] {
            return exercisesIn({document.text, *all, dialect}, *indexes);
        })};
}

DiagramSource diagramsOf(std::vector<Diagram> diagrams, std::vector<RecordPart> parts) {
    const auto shared = std::make_shared<const std::vector<Diagram>>(std::move(diagrams));
    return {static_cast<int>(shared->size()),
            [shared](int index) {
                return SourcedDiagram{(*shared)[index], losslessMarkup((*shared)[index]).toUtf8()};
            },
            memoized([shared, parts = std::move(parts)] {
                std::vector<Exercise> exercises;
                for (const RecordPart& part : parts)
                    std::ranges::move(exercisesOf(part), std::back_inserter(exercises));
                for (int index = 0; parts.empty() && index < std::ssize(*shared); ++index)
                    exercises.push_back(exerciseOf((*shared)[index], index));
                return exercises;
            })};
}

DiagramSource diagramsOf(std::vector<Exercise> exercises) {
    const auto shared = std::make_shared<const std::vector<Exercise>>(std::move(exercises));
    return {static_cast<int>(shared->size()), [shared](int index) { return SourcedDiagram{(*shared)[index].problem}; },
            [shared] { return *shared; }};
}

} // namespace boardmark
