// Helpers that SGF and PGN records share.
#pragma once

#include "model/text/searching.h"
#include "parsers/api/record.h"
#include "parsers/notation/games/game_tree.h"

namespace boardmark {

/// A few bytes of a record can produce a whole diagram, so memory needs a bound.
constexpr size_t mostDiagrams = 2000;

/// The moves that a selection takes from a variation, counted from 1. `last` is 0 if it takes none.
struct MoveRange {
    int first = 0;
    int last = 0;

    static MoveRange of(const RecordSelection& selection, int moveCount);
};

/// Leaves out the branches' titles and `ticks`. `moveCounts` has the number of moves that lead to each node.
std::vector<Variation> variationsOf(const GameTree& shape, const std::vector<int>& moveCounts);

Excerpt failedExcerpt(const Problem& problem);
Problem noSuchGame(int game);

void addParagraph(QString& text, const QString& paragraph);
/// Shortens text to one short line for quoting in a message.
QString shortenedForMessage(QStringView text);

bool startsWithMailHeader(QStringView text);
/// Whether only blanks stand between `position` and the start of its line.
bool startsLine(QStringView text, int position);

/// White space, and what concatenating files leaves between them: byte order marks and end-of-file characters.
inline bool isFiller(QChar character) {
    return character.unicode() <= u' ' || character.isSpace() || character == QChar::ByteOrderMark;
}

inline int skipFiller(QStringView text, int position) {
    while (position < text.size() && isFiller(text[position]))
        ++position;
    return position;
}

} // namespace boardmark
