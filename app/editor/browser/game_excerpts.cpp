#include "app/editor/browser/game_excerpts.h"

#include "model/text/tr.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/registry.h"

namespace boardmark {
namespace {

/// More would block the window for too long.
constexpr size_t mostListedGames = 2000;

std::vector<RecordPart> listedParts(const GameListModel& games, Game game, const ExcerptOptions& options,
                                    size_t most = mostListedGames) {
    std::vector<RecordPart> parts;
    for (int row = 0; row < games.rowCount() && parts.size() < most; ++row) {
        const GameListModel::Entry entry = games.entryAt(row);
        if (const auto& record = games.file(entry.file).record; record->game() == game)
            parts.push_back(options.partOf(record, entry.game));
    }
    return parts;
}

const Format& documentFormat(const Editor& editor, Game game) {
    const Format* own =
        editor.hasDiagram() && editor.format().game() == game ? &editor.format() : editor.formatForNew(game, nullptr);
    return own ? *own : defaultFormat(game);
}

} // namespace

ExcerptRequest excerptRequestFor(const Editor& editor, const GameListModel& games, const BrowserState& game,
                                 ExcerptOptions options, const Format* chosen) {
    const bool makesFigures = options.scope == ExcerptOptions::Scope::Figures;
    const Game kind = game.record().game();
    const Format& format = chosen ? *chosen
                                  : formatForMoveCount(makesFigures ? options.moveLimit : 0,
                                                       documentFormat(editor, kind), &editor.document().dialect());
    if (!makesFigures)
        options.moveLimit = format.moveLimit();
    options.withTerritory = format.holdsTerritory();
    return {options.usesListedGames() ? listedParts(games, kind, options) : game.parts(options), &format};
}

std::vector<RecordPart> handoutProblems(const GameListModel& games, const BrowserState& game) {
    return listedParts(games, game.record().game(), {.scope = ExcerptOptions::Scope::Starts, .withComments = false},
                       SIZE_MAX);
}

std::vector<RecordPart> articleParts(const GameListModel& games) {
    std::vector<RecordPart> parts;
    for (int row = 0; games.rowCount() <= mostGamesInArticle && row < games.rowCount(); ++row) {
        const GameListModel::Entry entry = games.entryAt(row);
        parts.push_back({games.file(entry.file).record, RecordSelection::commentary(entry.game)});
    }
    return parts;
}

QStringList warningsOn(const Excerpt& excerpt, const std::vector<RecordPart>& parts, const RecordFile& file) {
    QStringList warnings;
    if (file.guess.doubtful)
        warnings += guessWarning(file.guess);
    const bool isOwn = std::ranges::all_of(parts, [&](const RecordPart& part) { return part.record == file.record; });
    LineColumnFinder places(file.record->text());
    for (const Problem& problem : excerpt.problems)
        warnings += isOwn ? Tr::tr("Line %1: %2").arg(places.placeOf(problem.range.begin).line).arg(problem.message)
                          : problem.message;
    if (parts.size() >= mostListedGames)
        warnings += Tr::tr("Only the first %L1 games are used. Search to choose others.").arg(mostListedGames);
    return warnings;
}

} // namespace boardmark
