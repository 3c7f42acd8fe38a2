// A problem as a pupil gets it, with its solution kept apart.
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
struct ProblemWords {
    /// It is shown as it is.
    QString name;
    /// It was written to pose the problem, so only what plainly answers it is left out.
    QString statement;
    /// Of this, only what plainly asks is shown.
    QString prose;
};

/// Takes out of a diagram all that gives its answer away. If that is more than words, it is the first answer.
Exercise posed(const Diagram& diagram, const ProblemWords& words, std::vector<Answer> answers);

/// "Solution 3", "Answer: ..."
bool announcesSolution(const QString& text);
/// Whether any sentence sets a task.
bool asks(const QString& text);
/// Whether two diagrams of a game have the same stones or pieces before any move.
bool startAlike(const Diagram& a, const Diagram& b);

/// A chess position with Black to move is seen from Black's side.
Exercise turnedToMover(Exercise exercise);
/// Its Go diagrams, cut down to the part of the board in which any of them has something.
Exercise croppedToContent(Exercise exercise);

} // namespace boardmark
