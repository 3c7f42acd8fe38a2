#pragma once

#include "parsers/format.h"

#include <span>

namespace boardmark {

std::span<const Format* const> allFormats();
/// Null if there is no such format.
const Format* formatNamed(QStringView id);
/// The format in which new diagrams of a game are written.
const Format& defaultFormat(Game game);

/// The diagrams of every format, in order. Of two that overlap, the one that starts first counts.
std::vector<Span> scanAll(QStringView text);

} // namespace boardmark
