// Works out what the game browser inserts or prints, in which markup, and what to say about it.
#pragma once

#include "app/editor/browser/browsing.h"
#include "app/editor/browser/game_shelf.h"
#include "app/editor/editor.h"

namespace boardmark {

/// The parts of records that are wanted, and the markup to write them in.
struct ExcerptRequest {
    std::vector<RecordPart> parts;
    const Format* format = nullptr;

    bool operator==(const ExcerptRequest&) const = default;
};

/// Without a `chosen` format it is the document's, or else one that holds a whole figure.
ExcerptRequest excerptRequestFor(const Editor& editor, const GameShelf& games, const Browsing& game, Taking options,
                                 const Format* chosen);
/// The start of each listed game, as the problems of a handout.
std::vector<RecordPart> handoutProblems(const GameShelf& games, const Browsing& game, Taking options);

/// Says so if there were more games than can be used at once.
QStringList limitWarnings(const std::vector<RecordPart>& parts);
/// That, a doubtful encoding of the current `file`, and the faults of the records.
QStringList warningsOn(const Excerpt& excerpt, const std::vector<RecordPart>& parts, const RecordFile& file);

} // namespace boardmark
