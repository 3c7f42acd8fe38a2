// Connects the board and the tool palette to the editor's gestures.
#pragma once

namespace boardmark {

class BoardGestures;
class BoardView;
class Editor;
class Feedback;
class ToolPalette;

void connectBoardInput(BoardView& view, ToolPalette& palette, BoardGestures& gestures, Editor& editor,
                       Feedback& feedback);

} // namespace boardmark
