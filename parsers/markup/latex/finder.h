// Finds the chess diagrams of a LaTeX text, each with the state that earlier commands have set.
#pragma once

#include "parsers/markup/latex/reader.h"
#include "parsers/notation/latex/macros.h"

namespace boardmark::latex {

struct Found {
    TextRange range;
    Context context;
    /// Null unless the range is the use of one.
    std::shared_ptr<const Macro> macro;
};

std::vector<Found> findBoards(QStringView text);

/// Whether a text has a command that affects later boards.
bool setsContext(QStringView text);

} // namespace boardmark::latex
