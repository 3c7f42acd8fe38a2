// Reduces a Go diagram to what `$$` markup can express.
#pragma once

#include "parsers/api/format.h"

namespace boardmark::forum {

/// `closingTag` is empty for a bare run.
Fitted fit(go::Diagram diagram, QStringView closingTag);

} // namespace boardmark::forum
