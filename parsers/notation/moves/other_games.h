// Detects xiangqi and shogi positions, whose notation resembles FEN, so that they are not parsed as chess.
#pragma once

#include "parsers/api/format.h"

namespace boardmark {

/// A warning that names the game for each such position, in any markup. Takes linear time.
std::vector<Problem> findOtherGames(QStringView text);

/// Removes the spans that contain such a position.
std::vector<Span> withoutOtherGames(QStringView text, std::vector<Span> spans);

} // namespace boardmark
