#pragma once

#include "parsers/format.h"

namespace boardmark::forum {

/// `$$` markup in `[go]` or other tags, as forums take it.
const Format& taggedFormat();
/// Bare `$$` lines, as Sensei's Library takes them.
const Format& bareFormat();

} // namespace boardmark::forum
