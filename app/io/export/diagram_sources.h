// Hands the diagrams of a text or a record to the image writers.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/collecting.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// The diagrams of a text, each parsed when asked for.
DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans);
/// `notice` is told of each problem that is met, on the thread that asked.
DiagramSource diagramsIn(
    const DecodedText& document, std::vector<Span> spans, Selection chosen,
    const std::function<void(Severity)>& notice = [](Severity) {});

/// Diagrams that have no text of their own get the first markup that holds them whole as their source. Each of the
/// `parts` that they were taken from is a problem, and without any, each diagram is.
DiagramSource diagramsOf(std::vector<Diagram> diagrams, std::vector<RecordPart> parts = {});

} // namespace boardmark
