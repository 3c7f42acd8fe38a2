// What exercises need to know about the diagrams and moves of either game.
#pragma once

#include "model/exercises/exercise.h"

namespace boardmark::exercises {

/// Whether two diagrams have the same stones or pieces before any move.
bool haveSameStart(const Diagram& a, const Diagram& b);
/// Whether they have most of those in common.
bool areSimilar(const Diagram& a, const Diagram& b);
bool differsInTurnAlone(const Diagram& a, const Diagram& b);
bool hasMarks(const Diagram& diagram);
/// Without captions, but with the moves that they record and the turn that they imply.
Diagram withoutWords(const Diagram& diagram);

/// Whether the numbered moves of a diagram lead to its problem, rather than solve it. `answer` is the first diagram
/// that is hidden or labelled as an answer, or null.
bool leadsToProblem(const Diagram& diagram, const Task& task, const Diagram* answer);

/// Moves from a problem's position on.
struct PlayedLine {
    QStringList moves;
    std::optional<bool> isWhiteFirst;
    /// Its first move has a "?" or a "not".
    bool fails = false;
    /// A written move that cannot be played where it stands.
    QString illegalMove;
};

/// A problem's diagram, and what the moves and marks of its game mean for it.
class ProblemBoard {
public:
    /// `isLedTo` as from `leadsToProblem`.
    static std::unique_ptr<ProblemBoard> of(const Diagram& diagram, bool isLedTo);

    ProblemBoard() = default;
    Q_DISABLE_COPY_MOVE(ProblemBoard)
    virtual ~ProblemBoard() = default;

    /// What the diagram itself says, and whether that is more than its markup's default.
    virtual std::optional<bool> isWhiteToPlay() const = 0;
    virtual bool statesTurn() const = 0;
    /// Whether a phrase names a move that leads away from the position. `byPlace` counts letters and points too.
    virtual bool namesMove(QStringView phrase, std::optional<bool> isWhite, bool byPlace) const = 0;
    /// The moves that some diagrams and words show or name. `isWhite` is tried first.
    virtual PlayedLine lineOf(const std::vector<Answer>& answers, std::optional<bool> isWhite) const = 0;
    /// The position to solve, with only the marks and numbers that the question speaks of.
    virtual Diagram posed(const QString& question, std::optional<bool> isWhite) const = 0;
};

} // namespace boardmark::exercises
