// FEN on a line of its own, in tags or in a link.
#pragma once

#include "parsers/registry.h"

namespace boardmark::fen {

/// The spans of links carry a variant of this format, with the same id, that also holds the side they are seen from.
const Format& format();

/// The address at which lichess opens a fitted 8x8 diagram in its board editor.
QString lichessEditorUrl(const chess::Diagram& diagram);

Registration registration();

} // namespace boardmark::fen
