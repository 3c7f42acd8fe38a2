// Builds the `DiagramSource` that image writers read, from a text or a game record.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/collecting.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// The diagrams of a text, or the `chosen` ones, each parsed on demand. Their source has no comments.
DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans, const Dialect* dialect = nullptr,
                         std::optional<Selection> chosen = {});

/// For diagrams without source text, which get that of the first format that holds them without loss. The exercises are
/// made from `parts`, or from each diagram if `parts` is empty.
DiagramSource diagramsOf(std::vector<Diagram> diagrams, std::vector<RecordPart> parts = {});
/// Its diagrams are the problems.
DiagramSource diagramsOf(std::vector<Exercise> exercises);

} // namespace boardmark
