// Steps through the moves of a whole line: from diagram to diagram in Go, and through the prose in chess.
#pragma once

#include "model/games/board_model.h"

namespace boardmark {

class Editor;

PositionInLine linePlaceOf(const Editor& editor);

/// Shows the position after that many moves of the current line. In Go, one more shows the whole last diagram.
void stepTo(Editor& editor, int moves);
/// In Go, stepping back from a variation's start goes to its branch point. With `wraps`, the start follows the end.
void stepBy(Editor& editor, int moves, bool wraps);

/// Puts what a mention names on the board. False if there is nothing to show.
bool showMention(Editor& editor, int mention);
/// Shows the chess position that a move written at that place in the text would start from.
void showPositionAt(Editor& editor, int position);

} // namespace boardmark
