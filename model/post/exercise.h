// Turns a diagram into an exercise: a problem, and its solution kept apart.
#pragma once

#include "model/games/diagram.h"

namespace boardmark {

/// A diagram, or plain text.
using Answer = std::variant<Diagram, QString>;

struct Exercise {
    /// Its caption says who is to play, and asks the question.
    Diagram problem;
    std::vector<Answer> answers;
};

/// What the author wrote about a problem, besides its diagram's captions.
struct ProblemText {
    /// Shown unchanged.
    QString name;
    /// Text that poses the problem. Shown, except for phrases that give the answer away.
    QString statement;
    /// The surrounding text. Only phrases that set a task are shown.
    QString prose;
};

/// Removes everything that gives the answer away. The original diagram or its caption becomes the first answer.
Exercise makeExercise(const Diagram& diagram, const ProblemText& words, std::vector<Answer> answers);

/// "Solution 3", "Answer: ..."
bool announcesSolution(const QString& text);
/// Whether any sentence asks a question or sets a task, such as "Black to play".
bool containsTask(const QString& text);
/// Whether two diagrams of a game have the same stones or pieces before any move.
bool haveSameStart(const Diagram& a, const Diagram& b);

/// Flips the chess diagrams of an exercise in which Black is to move.
Exercise orientedForSideToMove(Exercise exercise);
/// Crops the exercise's Go diagrams to one area that holds the content of all.
Exercise croppedToContent(Exercise exercise);

} // namespace boardmark
