// Reduces a Go diagram to what GIF tiles can show.
#pragma once

#include "parsers/api/format.h"

namespace boardmark::tiles {

Fitted fit(const go::Diagram& given);

/// The warning for a tile that is not in the original tile set.
QString notInOriginalSetMessage(const QString& name);

} // namespace boardmark::tiles
