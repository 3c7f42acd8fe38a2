// Finds the chess diagrams of a LaTeX text, each with what the text before it has set.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

struct Found {
    TextRange range;
    Context context;
};

std::vector<Found> findBoards(QStringView text);

/// Whether a text has a command that bears on the boards after it.
bool setsContext(QStringView text);

} // namespace boardmark::latex
