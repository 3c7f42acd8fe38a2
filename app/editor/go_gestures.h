#pragma once

// The gestures that reach beyond one Go diagram: branching, inserting and dragging moves.

#include "model/games/tool.h"
#include "model/go/sequence.h"
#include "model/text/result.h"

#include <QObject>

namespace boardmark {

class Editor;
class Feedback;
class Runner;
class Settings;

class GoGestures : public QObject {
    Q_OBJECT

public:
    GoGestures(Editor& editor, Runner& runner, Feedback& feedback, const Settings& settings);

    /// These are false if the gesture is not theirs, and the tool is to do its usual work.
    bool press(const Tool& tool, Cell cell, bool alternate);
    bool drag(const Tool& tool, Cell from, std::optional<Cell> to);
    /// What a press would show while an earlier move is on the board.
    std::optional<Diagram> ghostAt(const Tool& tool, Cell cell) const;

    /// How many of the diagram's moves there are up to the one that a command means: the last on show while stepping,
    /// and otherwise the one at `target` or the cursor. Nothing, after saying so, if there is none.
    std::optional<int> chosenStep(std::optional<Cell> target);
    /// The next two clicks go into the line after that many moves.
    void startInserting(int step);

private:
    const go::Diagram* diagram() const;
    int shownMoves() const;
    /// The move that would be played at a point of the position on show.
    Result<go::Move> moveAt(Cell cell, bool alternate) const;
    void branch(Cell cell, bool alternate);
    void insert(Cell cell);
    void finishInserting();

    Editor& m_editor;
    Runner& m_runner;
    Feedback& m_feedback;
    const Settings& m_settings;
    /// The moves clicked so far, while inserting.
    std::optional<std::vector<go::Move>> m_inserted;
};

} // namespace boardmark
