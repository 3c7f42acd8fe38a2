// Reduces a Go diagram to what the Goban template can express.
#pragma once

#include "parsers/api/format.h"

namespace boardmark::goban {

Fitted fit(const go::Diagram& given);

} // namespace boardmark::goban
