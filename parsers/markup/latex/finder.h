// Finds the chess diagrams of a LaTeX text, each with the state that earlier commands have set.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

struct Found {
    TextRange range;
    Context context;
};

std::vector<Found> findBoards(QStringView text);

/// Whether a text has a command that affects later boards.
bool setsContext(QStringView text);

} // namespace boardmark::latex
