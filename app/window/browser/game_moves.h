// The moves of a game of a record, as the panel beside the board lists them.
#pragma once

#include "app/editor/browser/browser_state.h"
#include "views/moves/move_layout.h"

namespace boardmark {

class GameMoves {
public:
    /// `game` must outlive it, and every copy of its list.
    explicit GameMoves(const BrowserState& game);

    const MoveList& list() const { return m_list; }
    BrowserState::Place placeOf(int move) const { return m_places[move]; }
    int moveAt(BrowserState::Place place) const;

private:
    MoveList m_list;
    /// By move, in ascending order.
    std::vector<BrowserState::Place> m_places{{}};
};

} // namespace boardmark
