#pragma once

// The moves of a diagram and its follow-ups as one list, which is edited and then laid out over diagrams again.

#include "model/go/numbering.h"
#include "model/go/play.h"
#include "model/go/variations/revision.h"

namespace boardmark::go {

/// Moves are addressed by their place in the list, from 0, and points as the line's first diagram counts them.
///
/// Moves flow from diagram to diagram wherever one ended because it had to: it was full, or the colours stopped
/// alternating. A cut that the author chose stays, so that comments stay with their moves.
class MoveLine {
public:
    struct Part {
        int index = 0;
        Diagram diagram;
        /// Usually the diagram's own.
        Play play;
        Cell origin;
        Numbering numbering;
    };

    /// Fails if a number is used twice in one diagram.
    static Result<MoveLine> of(std::vector<Part> parts);

    int count() const { return static_cast<int>(m_turns.size()); }
    /// The place of the first move of a diagram, by its index in the text.
    int startOf(int index) const;
    /// The move shown as `number` in that diagram, or else in the nearest after or before it.
    std::optional<int> placeOf(int number, int index) const;
    int numberAt(int place) const { return m_turns[place].shown; }
    Cell pointOf(Cell cell, int index) const { return cell + memberAt(index).origin; }
    /// As that diagram names it, or else as another does.
    std::optional<Cell> pointNamed(QStringView name, int index) const;

    /// Nothing stands for a pass. The colours alternate from the move before, and no later move changes its own.
    void insert(int place, const std::vector<std::optional<Cell>>& points);
    void remove(int place, int count);
    void relocate(int place, Cell point);
    /// Starts a diagram with that move.
    void cutBefore(int place);
    /// Takes away the author's cuts.
    void join();

    /// Fails if a move has become illegal.
    Result<Revision> laidOut() const;

private:
    struct Member : Part {
        /// Members with the same number share their moves.
        int stretch = 0;
        /// It has its own first number, rather than counting on.
        bool restarts = false;
        /// Where its stones are not what the moves before it leave.
        std::vector<std::pair<Cell, Stone>> setUp;
    };
    struct Turn {
        Stone color = Stone::Black;
        std::optional<Cell> point;
        int stretch = 0;
        /// How many numbers are left out before it.
        int skipped = 0;
        /// As it was before the edit. A new move has neither.
        int shown = 0;
        int index = -1;
        /// It broke the rules before the edit, and may go on doing so.
        bool excused = false;
        bool startsDiagram = false;
    };
    class Layout;

    void makeBoard();
    void readMoves();
    const Member& memberAt(int index) const;

    std::vector<Member> m_members;
    std::vector<Turn> m_turns;
    /// All that the diagrams show of the board, with the first stones seen on each part of it.
    Diagram m_board;
    /// Where the first diagram lies on it.
    Cell m_corner;
    int m_edited = 0;
};

} // namespace boardmark::go
