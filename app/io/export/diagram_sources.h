// Builds the `DiagramSource` that image writers read, from a text or a game record.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/collecting.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// The diagrams of a text, each parsed on demand.
DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans);
/// Only the `chosen` diagrams. `notice` is called for each parse problem, on the thread that requests the diagram.
DiagramSource diagramsIn(
    const DecodedText& document, std::vector<Span> spans, Selection chosen,
    const std::function<void(Severity)>& notice = [](Severity) {});

/// For diagrams without source text, which get that of the first format that holds them without loss. The exercises are
/// made from `parts`, or from each diagram if `parts` is empty.
DiagramSource diagramsOf(std::vector<Diagram> diagrams, std::vector<RecordPart> parts = {});

} // namespace boardmark
