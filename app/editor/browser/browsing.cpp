#include "app/editor/browser/browsing.h"

#include "model/games/shaping.h"

#include <algorithm>

namespace boardmark {

RecordPart Taking::partOf(std::shared_ptr<const Record> record, int game) const {
    using Kind = RecordSelection::Kind;
    RecordSelection selection{.game = game,
                              .moveLimit = moveLimit,
                              .withComments = withComments,
                              .movesAsProse = true,
                              .numberFromOne = numberFromOne,
                              .withTerritory = withTerritory};
    switch (what) {
    case What::Starts: selection.last = 0; [[fallthrough]];
    case What::Position:
        selection.kind = Kind::Position;
        selection.movesAsProse = false;
        break;
    case What::Variation: selection.kind = Kind::Branch; break;
    case What::Ticked:
        selection.kind = Kind::Ticked;
        selection.movesAsProse = withComments;
        break;
    case What::AllVariations: selection.variation = RecordSelection::allVariations; break;
    case What::Figures: selection.kind = Kind::Figures; break;
    case What::EveryMove: selection.withComments = selection.movesAsProse = false; break;
    case What::Moves:
    case What::Games: break;
    }
    return {std::move(record), selection, cropped};
}

Browsing::Browsing(std::shared_ptr<const Record> record, int game)
    : m_record(std::move(record)), m_game(game), m_variations(m_record->variations(game)),
      m_plies(m_record->plies(game, 0)) {
    // A short record is probably a problem and opens at its start. A game opens at its end.
    constexpr int longestProblem = 30;
    m_move = moveCount() > longestProblem ? moveCount() : 0;
    for (int variation = 0; variation < std::ssize(m_variations); ++variation) {
        for (const int move : m_variations[variation].ticks)
            m_ticks.insert({variation, move});
    }
}

std::optional<Diagram> Browsing::position() const {
    const auto diagramOf = [&](RecordSelection::Kind kind) -> std::optional<Diagram> {
        const Excerpt excerpt = m_record->excerpt({m_game, m_variation, kind, m_move, m_move});
        return excerpt.passages.empty() ? std::nullopt : std::optional(excerpt.passages.back().diagram);
    };
    const std::optional<Diagram> position = diagramOf(RecordSelection::Kind::Position);
    const std::optional<Diagram> moved =
        m_move > 0 && m_record->numbersMoves() ? diagramOf(RecordSelection::Kind::Moves) : std::nullopt;
    return position && moved ? withNumbersOf(*moved, *position) : position;
}

void Browsing::goTo(Place place) {
    if (std::exchange(m_variation, place.variation) != place.variation)
        m_plies = m_record->plies(m_game, m_variation);
    stepTo(place.move);
}

void Browsing::stepTo(int move) {
    m_move = std::clamp(move, 0, moveCount());
}

bool Browsing::stepToComment(int direction) {
    for (int move = m_move + direction; move >= 0 && move <= moveCount(); move += direction) {
        if (!m_plies[move].comment.isEmpty()) {
            m_move = move;
            return true;
        }
    }
    return false;
}

int Browsing::firstSelected() const {
    const auto chosen = m_firsts.find(m_variation);
    return chosen == m_firsts.end() ? m_tree.movesBefore(m_variation) + 1 : chosen->second;
}

void Browsing::setTicked(Place place, bool ticked) {
    if (ticked)
        m_ticks.insert(place);
    else
        m_ticks.erase(place);
}

std::vector<RecordPart> Browsing::parts(const Taking& taking) const {
    using What = Taking::What;
    RecordPart part = taking.partOf(m_record, m_game);
    RecordSelection& selection = part.selection;
    // Figures cover the whole game, so they always get the heading.
    selection.introduced = taking.what == What::Figures || (!m_introduced && taking.what != What::Position &&
                                                            (m_variation == 0 || taking.what != What::Variation));
    if (taking.what == What::AllVariations)
        return {part};
    if (taking.what == What::Ticked) {
        std::vector<RecordPart> parts;
        for (const Place tick : m_ticks) {
            if (parts.empty() || parts.back().selection.variation != tick.variation) {
                selection.variation = tick.variation;
                selection.ticks.emplace();
                parts.push_back(part);
                selection.introduced = false;
            }
            if (std::optional<std::vector<int>>& ticks = parts.back().selection.ticks)
                ticks->push_back(tick.move);
        }
        return parts;
    }
    selection.variation = m_variation;
    std::vector<int>& ticks = selection.ticks.emplace();
    for (int move = 0; taking.what != What::Figures && move <= moveCount(); ++move) {
        if (m_ticks.contains(placeOf(move)))
            ticks.push_back(move);
    }
    if (taking.what != What::Variation && taking.what != What::Figures) {
        selection.first = std::min(firstSelected(), std::max(m_move, 1));
        selection.last = m_move;
    }
    return {part};
}

bool Browsing::forgetInsertedAfter(int step) {
    return m_introduced > step && std::exchange(m_introduced, std::nullopt);
}

void Browsing::noteInserted(const Taking& taking, int step) {
    if (!m_introduced && taking.withComments && taking.what != Taking::What::Position)
        m_introduced = step;
    if (taking.what == Taking::What::Moves && m_move < moveCount())
        selectFrom(m_move + 1);
}

} // namespace boardmark
