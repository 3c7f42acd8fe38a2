#include "parsers/api/capabilities.h"

namespace boardmark {

QString recordIn(const Format& format, QStringView source) {
    const auto* records = format.as<EmbeddedRecords>();
    return records ? records->recordIn(source) : QString();
}

bool hasVariations(const Format& format, QStringView source) {
    const auto* records = format.as<EmbeddedRecords>();
    return records && records->hasVariations(source);
}

bool takesMoves(const Format& format, QStringView source) {
    const auto* games = format.as<EmbeddedGames>();
    return games && games->gameIn(source);
}

Puzzle puzzleIn(const Format& format, QStringView source) {
    const auto* puzzles = format.as<EmbeddedPuzzles>();
    return puzzles ? puzzles->puzzleIn(source) : Puzzle();
}

Fitted fitInPlace(const Format& format, QStringView source, const Diagram& diagram) {
    const auto* forms = format.as<AlternativeForms>();
    return forms ? forms->fitToForm(source, diagram) : format.fit(diagram);
}

} // namespace boardmark
