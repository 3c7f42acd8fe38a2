// Writes the chess moves that are played on the board into the prose, or into a game.
#pragma once

#include "app/editor/command_runner.h"
#include "model/games/tool.h"

namespace boardmark {

class ChessGestures : public QObject {
    Q_OBJECT

public:
    ChessGestures(Editor& editor, CommandRunner& runner, Feedback& feedback);

    /// Tells where the caret is in the text.
    void setCaretFinder(std::function<int()> finder) { m_findCaret = std::move(finder); }

    /// Whether a press with this tool picks up a piece for a move to be written. It may step into a game to that end.
    bool takesPress(const Tool& tool);
    /// The position that such a move starts from. Nothing unless the board shows a position of the text's moves.
    std::optional<Diagram> position() const;
    /// Writes the move that turns `position` into `after`.
    void play(const Diagram& after);

    /// Steps back, so that the next move that is played replaces the one that is shown.
    void startReplacing();

private:
    void replace(const chess::Walk& walk, const chess::Move& move);

    Editor& m_editor;
    CommandRunner& m_runner;
    Feedback& m_feedback;
    std::function<int()> m_findCaret = [] { return 0; };
    bool m_isReplacing = false;
};

} // namespace boardmark
