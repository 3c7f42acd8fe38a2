// Decides what the game browser inserts or prints, in which format, and with which warnings.
#pragma once

#include "app/editor/browser/browser_state.h"
#include "app/editor/browser/game_list_model.h"
#include "app/editor/editor.h"

namespace boardmark {

/// The requested parts of records, and the format to write them in.
struct ExcerptRequest {
    std::vector<RecordPart> parts;
    const Format* format = nullptr;

    bool operator==(const ExcerptRequest&) const = default;
};

/// If `chosen` is null, uses the document's format, or another if that cannot hold a whole figure.
ExcerptRequest excerptRequestFor(const Editor& editor, const GameListModel& games, const BrowserState& game,
                                 ExcerptOptions options, const Format* chosen);
/// The start position of each listed game, as the problems of a worksheet.
std::vector<RecordPart> handoutProblems(const GameListModel& games, const BrowserState& game);

/// Each listed game as a chapter. Empty if there are too many.
std::vector<RecordPart> articleParts(const GameListModel& games);

/// For an uncertain encoding of `file`, for errors in the records, and for reaching the limit on the number of games.
QStringList warningsOn(const Excerpt& excerpt, const std::vector<RecordPart>& parts, const RecordFile& file);

} // namespace boardmark
