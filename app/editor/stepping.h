#pragma once

// Steps through the moves of a whole line, from diagram to diagram.

#include "model/games/board_model.h"

namespace boardmark {

class Editor;

LinePlace linePlaceOf(const Editor& editor);

/// Shows the position after that many moves of the current line. Past its last comes the last diagram, whole.
void stepTo(Editor& editor, int moves);

/// Back from the start of a variation is the place where it branches. With `wraps`, the start comes after the end.
void stepBy(Editor& editor, int moves, bool wraps);

} // namespace boardmark
