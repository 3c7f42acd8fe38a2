// Tells the positions of xiangqi and shogi, which are written much like a FEN, from those of chess.
#pragma once

#include "parsers/api/format.h"

namespace boardmark {

/// A warning at each, whatever markup it stands in, that names its game. Takes linear time.
std::vector<Problem> findOtherGames(QStringView text);

/// Those of `spans` that hold no such position.
std::vector<Span> withoutOtherGames(QStringView text, std::vector<Span> spans);

} // namespace boardmark
