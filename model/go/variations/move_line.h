#pragma once

// The moves of a diagram and its follow-ups as one list, which is edited and then split into diagrams again.

#include "model/go/numbering.h"
#include "model/go/play.h"
#include "model/go/variations/revision.h"

namespace boardmark::go {

/// Moves are addressed by their index in the list, and points in the coordinates of the line's first diagram.
///
/// Moves flow between diagrams wherever the break was forced: the diagram was full, or the colours stopped alternating.
/// A break that the author chose stays, so that comments stay with their moves.
class MoveLine {
public:
    struct Part {
        int index = 0;
        Diagram diagram;
        /// Usually `moveSequenceOf(diagram)`.
        MoveSequence play;
        Cell origin;
        Numbering numbering;
    };

    /// Fails if a number is used twice in one diagram.
    static Result<MoveLine> of(std::vector<Part> parts);

    int count() const { return static_cast<int>(m_turns.size()); }
    /// The index of a diagram's first move, given the diagram's index in the text.
    int startOf(int index) const;
    /// The index of the move numbered `number` in that diagram, or else in the nearest later or earlier one.
    std::optional<int> placeOf(int number, int index) const;
    int numberAt(int place) const { return m_turns[place].shown; }
    Cell pointOf(Cell cell, int index) const { return cell + memberAt(index).origin; }
    /// Parses a point's name for that diagram, or else for the area that the whole line shows.
    std::optional<Cell> pointNamed(QStringView name, int index) const;

    /// `nullopt` is a pass. The colours alternate from the previous move, and later moves keep theirs.
    void insert(int place, const std::vector<std::optional<Cell>>& points);
    void remove(int place, int count);
    void relocate(int place, Cell point);
    /// Starts a new diagram at that move.
    void cutBefore(int place);
    /// Removes the breaks that the author chose.
    void join();

    /// Splits the moves into diagrams again. Fails if a move has become illegal.
    Result<Revision> laidOut() const;

private:
    struct Member : Part {
        /// Moves flow freely between members that have the same value here.
        int stretch = 0;
        /// It has its own first number, rather than continuing the previous diagram's.
        bool restarts = false;
        /// The points where its initial stones differ from the result of the previous moves.
        std::vector<std::pair<Cell, Stone>> setUp;
    };
    struct Turn {
        Stone color = Stone::Black;
        std::optional<Cell> point;
        int stretch = 0;
        /// How many numbers are skipped before it.
        int skipped = 0;
        /// Its number and diagram before the edit. A new move has neither.
        int shown = 0;
        int index = -1;
        /// It was already illegal before the edit, so that is no error.
        bool wasIllegal = false;
        bool startsDiagram = false;
    };
    class Layout;

    void makeBoard();
    void readMoves();
    const Member& memberAt(int index) const;

    std::vector<Member> m_members;
    std::vector<Turn> m_turns;
    /// The union of the diagrams' areas, each point with the stone from the first diagram that shows it.
    Diagram m_board;
    /// The first diagram's upper left point on `m_board`.
    Cell m_corner;
    int m_edited = 0;
};

} // namespace boardmark::go
