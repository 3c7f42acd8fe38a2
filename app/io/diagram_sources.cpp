#include "app/io/diagram_sources.h"

#include "parsers/conversion.h"

namespace boardmark {

DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans) {
    const auto shared = std::make_shared<const std::vector<Span>>(std::move(spans));
    return {static_cast<int>(shared->size()), [document, shared](int index) {
                const Span& span = (*shared)[index];
                const QStringView source = span.range.in(document.text);
                return SourcedDiagram{span.format->parse(source).diagram,
                                      encodeText(source.toString(), {.lineEnd = document.format.lineEnd}).value_or("")};
            }};
}

DiagramSource diagramsOf(std::vector<Diagram> diagrams) {
    const auto shared = std::make_shared<const std::vector<Diagram>>(std::move(diagrams));
    return {static_cast<int>(shared->size()), [shared](int index) {
                return SourcedDiagram{(*shared)[index], fullestMarkup((*shared)[index]).toUtf8()};
            }};
}

} // namespace boardmark
