// The diagrams and posts that the benchmarks work on.
#pragma once

#include "model/games/diagram.h"
#include "parsers/api/format.h"

namespace boardmark::bench {

QString nameOf(Game game);

/// A middle-game position with a caption and coordinates. Each seed gives another.
QString diagramMarkup(Game game, int seed);

/// That many diagrams with prose between them: 1,000 come to a little over 1 MB.
QString post(Game game, int diagrams);

/// That many Go diagrams that all follow from the first: the line of a game, then variations from all over it.
QString relatedPost(int diagrams);
/// A legal 19x19 game, with captures.
QString sgfGame(int moves);

/// Diagrams in that markup, each with a paragraph after it, until there are `size` characters.
QString postIn(const Format& format, int size);

} // namespace boardmark::bench
