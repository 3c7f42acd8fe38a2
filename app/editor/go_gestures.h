#pragma once

// Go gestures that affect several diagrams: starting variations, and inserting and dragging moves.

#include "model/games/tool.h"
#include "model/go/sequence.h"
#include "model/text/result.h"

#include <QObject>

namespace boardmark {

class Editor;
class Feedback;
class CommandRunner;
class Settings;

class GoGestures : public QObject {
public:
    GoGestures(Editor& editor, CommandRunner& runner, Feedback& feedback, const Settings& settings);

    /// These return false if they do not handle the gesture, so that the tool acts as usual.
    bool press(const Tool& tool, Cell cell, bool alternate);
    bool drag(const Tool& tool, Cell from, std::optional<Cell> to);
    /// The preview of a press while stepping through the moves.
    std::optional<Diagram> ghostAt(const Tool& tool, Cell cell) const;

    /// The 1-based index in the diagram of the move that a command applies to: the last one shown while stepping, or
    /// else the one at `target` or the cursor. If there is none, tells the user and returns nothing.
    std::optional<int> chosenStep(std::optional<Cell> target);
    /// Steps to the move whose number is shown there. False if there is none.
    bool stepToStone(Cell cell);
    /// The next two clicks insert moves after the diagram's first `step` moves.
    void startInserting(int step);

private:
    const go::Diagram* diagram() const;
    int shownMoves() const;
    /// The move that a click on `cell` would play in the displayed position.
    Result<go::Move> moveAt(Cell cell, bool alternate) const;
    void branch(Cell cell, bool alternate);
    void insert(Cell cell);
    void finishInserting();

    Editor& m_editor;
    CommandRunner& m_runner;
    Feedback& m_feedback;
    const Settings& m_settings;
    /// The moves clicked so far, while inserting.
    std::optional<std::vector<go::Move>> m_inserted;
};

} // namespace boardmark
