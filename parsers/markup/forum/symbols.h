// The characters that stand for points in `$$` markup.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::forum {

constexpr int movesPerDiagram = 10;

inline bool isEdgeSymbol(char32_t symbol) {
    return symbol == U'|' || symbol == U'-' || symbol == U'+';
}

/// Whether it is a cell or an edge.
bool isKnownSymbol(char32_t symbol);

/// Digits take their number and colour from the diagram's header.
go::Point pointOf(char32_t symbol, const go::Diagram& header);

/// Nothing if the point has no symbol under that header.
std::optional<char32_t> symbolOf(const go::Point& point, const go::Diagram& header);

/// The point's symbol as text, which is empty for the gap in a short row.
QString symbolText(const go::Point& point, const go::Diagram& header);

/// Sets one point from a symbol. Nothing if `code` is not a symbol.
std::optional<go::Diagram> withSymbol(go::Diagram diagram, Cell cell, QStringView code);
/// Also takes two or three characters as a label, which a stone keeps.
std::optional<go::Diagram> withSymbolOrLabel(go::Diagram diagram, Cell cell, QStringView code);

} // namespace boardmark::forum
