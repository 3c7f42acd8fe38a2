#include "app/editor/browser/browser_state.h"

#include "model/games/shaping.h"

#include <algorithm>

namespace boardmark {

RecordPart ExcerptOptions::partOf(std::shared_ptr<const Record> record, int game) const {
    using Kind = RecordSelection::Kind;
    RecordSelection selection{.game = game,
                              .moveLimit = moveLimit,
                              .withComments = withComments,
                              .movesAsProse = true,
                              .numberFromOne = numberFromOne,
                              .withTerritory = withTerritory};
    switch (scope) {
    case Scope::Starts: selection.last = 0; [[fallthrough]];
    case Scope::Position:
        selection.kind = Kind::Position;
        selection.movesAsProse = false;
        break;
    case Scope::Variation: selection.kind = Kind::Branch; break;
    case Scope::Ticked:
        selection.kind = Kind::Ticked;
        selection.movesAsProse = withComments;
        break;
    case Scope::AllVariations: selection.variation = RecordSelection::allVariations; break;
    case Scope::Figures: selection.kind = Kind::Figures; break;
    case Scope::EveryMove: selection.withComments = selection.movesAsProse = false; break;
    case Scope::Moves:
    case Scope::Games: break;
    }
    return {std::move(record), selection, cropped};
}

BrowserState::BrowserState(std::shared_ptr<const Record> record, int game)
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

std::optional<Diagram> BrowserState::position() const {
    const auto diagramOf = [&](RecordSelection::Kind kind) -> std::optional<Diagram> {
        const Excerpt excerpt = m_record->excerpt({m_game, m_variation, kind, m_move, m_move});
        return excerpt.passages.empty() ? std::nullopt : std::optional(excerpt.passages.back().diagram);
    };
    const std::optional<Diagram> position = diagramOf(RecordSelection::Kind::Position);
    const std::optional<Diagram> moved =
        m_move > 0 && m_record->showsNumberedMoves() ? diagramOf(RecordSelection::Kind::Moves) : std::nullopt;
    return position && moved ? withNumbersOf(*moved, *position) : position;
}

void BrowserState::goTo(Place place) {
    if (std::exchange(m_variation, place.variation) != place.variation)
        m_plies = m_record->plies(m_game, m_variation);
    stepTo(place.move);
}

void BrowserState::stepTo(int move) {
    m_move = std::clamp(move, 0, moveCount());
}

bool BrowserState::stepToComment(int direction) {
    for (int move = m_move + direction; move >= 0 && move <= moveCount(); move += direction) {
        if (!m_plies[move].comment.isEmpty()) {
            m_move = move;
            return true;
        }
    }
    return false;
}

int BrowserState::firstSelected() const {
    const auto chosen = m_selectionStarts.find(m_variation);
    return chosen == m_selectionStarts.end() ? m_tree.movesBefore(m_variation) + 1 : chosen->second;
}

void BrowserState::setTicked(Place place, bool ticked) {
    if (ticked)
        m_ticks.insert(place);
    else
        m_ticks.erase(place);
}

std::vector<RecordPart> BrowserState::parts(const ExcerptOptions& options) const {
    using Scope = ExcerptOptions::Scope;
    RecordPart part = options.partOf(m_record, m_game);
    RecordSelection& selection = part.selection;
    // Figures cover the whole game, so they always get the heading.
    selection.withGameInfo =
        options.scope == Scope::Figures || (!m_headingInsertedAt && options.scope != Scope::Position &&
                                            (m_variation == 0 || options.scope != Scope::Variation));
    if (options.scope == Scope::AllVariations)
        return {part};
    if (options.scope == Scope::Ticked) {
        std::vector<RecordPart> parts;
        for (const Place tick : m_ticks) {
            if (parts.empty() || parts.back().selection.variation != tick.variation) {
                selection.variation = tick.variation;
                selection.ticks.emplace();
                parts.push_back(part);
                selection.withGameInfo = false;
            }
            if (std::optional<std::vector<int>>& ticks = parts.back().selection.ticks)
                ticks->push_back(tick.move);
        }
        return parts;
    }
    const bool showsVariations = options.scope == Scope::Figures && options.withComments && m_variation == 0;
    selection.variation = showsVariations ? RecordSelection::allVariations : m_variation;
    std::vector<int>& ticks = selection.ticks.emplace();
    for (int move = 0; options.scope != Scope::Figures && move <= moveCount(); ++move) {
        if (m_ticks.contains(placeOf(move)))
            ticks.push_back(move);
    }
    if (options.scope != Scope::Variation && options.scope != Scope::Figures) {
        selection.first = std::min(firstSelected(), std::max(m_move, 1));
        selection.last = m_move;
    }
    return {part};
}

bool BrowserState::forgetInsertedAfter(int step) {
    return m_headingInsertedAt > step && std::exchange(m_headingInsertedAt, std::nullopt);
}

void BrowserState::noteInserted(const ExcerptOptions& options, int step) {
    if (!m_headingInsertedAt && options.withComments && options.scope != ExcerptOptions::Scope::Position)
        m_headingInsertedAt = step;
    if (options.scope == ExcerptOptions::Scope::Moves && m_move < moveCount())
        selectFrom(m_move + 1);
}

} // namespace boardmark
