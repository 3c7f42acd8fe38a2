#pragma once

// Steps through the moves of a whole line, from diagram to diagram.

#include "model/games/board_model.h"

namespace boardmark {

class Editor;

PositionInLine linePlaceOf(const Editor& editor);

/// Shows the position after that many moves of the current line, or the whole last diagram if there are fewer.
void stepTo(Editor& editor, int moves);

/// Stepping back from a variation's start goes to its branch point. With `wraps`, the start follows the end.
void stepBy(Editor& editor, int moves, bool wraps);

} // namespace boardmark
