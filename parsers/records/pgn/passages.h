// Extracts diagrams from a PGN game, with its moves, variations and comments as the prose between them.
#pragma once

#include "parsers/records/pgn/replay.h"

namespace boardmark::pgn {

struct PlayableGame {
    QStringView text;
    const Movetext& movetext;
    GameInfo info;
    Replay start;
    /// The number of moves in the selected variation before the first illegal one.
    int moveCount = 0;
    /// It is to be seen from Black's side.
    bool isReversed = false;
};

void addPassages(Excerpt& excerpt, const PlayableGame& game, const RecordSelection& selection);

} // namespace boardmark::pgn
