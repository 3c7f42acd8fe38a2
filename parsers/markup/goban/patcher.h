// Writes a Goban call, or computes the smallest edit that makes one show another diagram.
#pragma once

#include "parsers/markup/goban/board_call.h"

namespace boardmark::goban {

QString write(const go::Diagram& diagram);
Replacements patch(const BoardCall& call, const go::Diagram& wanted);
/// Writes the standard layout, keeping the call's pixel size, its extras and, if the size is unchanged, its name.
QString rewritten(const BoardCall& call, const go::Diagram& wanted);

} // namespace boardmark::goban
