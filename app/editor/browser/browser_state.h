// The state of browsing one game of a record, and the options for making an excerpt of it.
#pragma once

#include "parsers/registry/collecting.h"

#include <map>
#include <set>

namespace boardmark {

struct ExcerptOptions {
    enum class Scope { Position, Moves, Variation, Ticked, AllVariations, Figures, EveryMove, Games, Starts };

    Scope scope = Scope::Variation;
    bool withComments = true;
    bool numberFromOne = false;
    bool cropped = false;
    /// The most moves in one Go diagram or figure.
    int moveLimit = 0;
    bool withTerritory = false;

    bool usesListedGames() const { return scope == Scope::Games || scope == Scope::Starts; }
    /// Applies these options to a game.
    RecordPart partOf(std::shared_ptr<const Record> record, int game) const;
};

class BrowserState {
public:
    /// A move number, counted from the start of the game, and the first variation that contains the move.
    struct Place {
        int variation = 0;
        int move = 0;
        bool operator==(const Place&) const = default;
        bool operator<(const Place& other) const {
            return std::pair(variation, move) < std::pair(other.variation, other.move);
        }
    };

    BrowserState(std::shared_ptr<const Record> record, int game);

    const Record& record() const { return *m_record; }
    int game() const { return m_game; }
    /// Has one node per variation.
    const MoveTree& tree() const { return m_tree; }
    int variation() const { return m_variation; }
    int moveCount() const { return static_cast<int>(m_plies.size()) - 1; }
    Place place() const { return placeOf(m_move); }
    const QString& comment() const { return m_plies[m_move].comment; }
    std::optional<Diagram> position() const;

    void goTo(Place place);
    /// Goes to a move of the current variation, including the moves that it shares with its parent.
    void stepTo(int move);
    /// `direction` is 1 or -1. False if there is no further comment.
    bool stepToComment(int direction);

    /// The selection runs from this move to the current one.
    int firstSelected() const;
    void selectFrom(int move) { m_selectionStarts[m_variation] = move; }

    const std::set<Place>& ticks() const { return m_ticks; }
    void setTicked(Place place, bool ticked);

    std::vector<RecordPart> parts(const ExcerptOptions& options) const;
    /// Omits the game's heading from later excerpts, and advances the selection. `step` is the undo stack's index.
    void noteInserted(const ExcerptOptions& options, int step);
    /// Call with the undo stack's new index. True if the insertion of the game's heading was undone.
    bool forgetInsertedAfter(int step);

private:
    Place placeOf(int move) const { return {m_tree.nodeOfMove(m_variation, move), move}; }

    std::shared_ptr<const Record> m_record;
    int m_game;
    std::vector<Variation> m_variations;
    MoveTree m_tree = moveTreeOf(m_variations);
    int m_variation = 0;
    std::vector<Ply> m_plies;
    int m_move = 0;
    std::map<int, int> m_selectionStarts;
    std::set<Place> m_ticks;
    /// The undo stack's index after the game's heading was inserted.
    std::optional<int> m_headingInsertedAt;
};

} // namespace boardmark
