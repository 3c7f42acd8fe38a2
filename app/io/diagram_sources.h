// Hands the diagrams of a text or a record to the image writers.
#pragma once

#include "parsers/format.h"
#include "parsers/text/encoding.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// The diagrams of a text, each parsed when asked for.
DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans);
/// Diagrams that have no text of their own get the first markup that holds them whole as their source.
DiagramSource diagramsOf(std::vector<Diagram> diagrams);

} // namespace boardmark
