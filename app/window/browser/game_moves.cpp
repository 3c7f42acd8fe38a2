#include "app/window/browser/game_moves.h"

namespace boardmark {

GameMoves::GameMoves(const BrowserState& game) {
    const MoveTree& tree = game.tree();
    for (int variation = 0; variation < tree.count(); ++variation) {
        const int shared = tree.movesBefore(variation);
        int last = moveAt({tree.nodeOfMove(variation, shared), shared});
        for (int move = shared + 1; move <= shared + tree.moveCount(variation); ++move) {
            last = m_list.add(last);
            m_places.push_back({variation, move});
        }
    }
    m_list.isGraph = game.record().showsNumberedMoves();
    m_list.detailsOf = [&game, places = m_places,
                        known = std::make_shared<std::map<int, std::vector<Ply>>>()](int move) {
        const BrowserState::Place place = places[move];
        const auto [entry, isNew] = known->try_emplace(place.variation);
        if (isNew)
            entry->second = game.record().plies(game.game(), place.variation);
        const Ply ply = place.move < std::ssize(entry->second) ? entry->second[place.move] : Ply();
        return MoveList::Details{ply.title, ply.comment, place.move, ply.isBlack};
    };
}

int GameMoves::moveAt(BrowserState::Place place) const {
    const auto found = std::lower_bound(m_places.begin(), m_places.end(), place);
    return found != m_places.end() && *found == place ? static_cast<int>(found - m_places.begin()) : 0;
}

} // namespace boardmark
