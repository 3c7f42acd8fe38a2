// The diagrams and posts that the benchmarks work on.
#pragma once

#include "model/games/diagram.h"
#include "parsers/api/format.h"

namespace boardmark::bench {

QString nameOf(Game game);

/// A middle-game position with a caption and coordinates, different for each seed.
QString diagramMarkup(Game game, int seed);

/// That many diagrams with prose between them. 1,000 diagrams are a little over 1 MB.
QString post(Game game, int diagrams);

/// That many Go diagrams that all descend from the first: a game's main line, then variations along it.
QString relatedPost(int diagrams);
/// A legal 19x19 game, with captures.
QString sgfGame(int moves);

/// Diagrams in that markup, each with a paragraph after it, until there are `size` characters.
QString postIn(const Format& format, int size);

} // namespace boardmark::bench
