#pragma once

#include "parsers/format.h"

namespace boardmark::tiles {

/// HTML in which each point of a Go board is a small GIF.
const Format& format();

} // namespace boardmark::tiles
