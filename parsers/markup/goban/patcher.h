// Writes a Goban call, or works out the least change that makes one show another diagram.
#pragma once

#include "parsers/markup/goban/board_call.h"

namespace boardmark::goban {

QString write(const go::Diagram& diagram);
Replacements patch(const BoardCall& call, const go::Diagram& wanted);
/// The standard layout, with the call's size in pixels, its extras and, if the board keeps its size, its name.
QString rewritten(const BoardCall& call, const go::Diagram& wanted);

} // namespace boardmark::goban
