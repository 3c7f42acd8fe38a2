// Makes the board readable by screen readers.
#pragma once

namespace boardmark {

class BoardView;

/// Presents the board to screen readers as a table, and announces the cursor and changed cells.
void makeAccessible(BoardView& view);

} // namespace boardmark
