// Finds the igo diagrams of a text, each with the board that earlier commands have left.
#pragma once

#include "parsers/markup/igo/goban.h"
#include "parsers/notation/latex/macros.h"

namespace boardmark::igo {

struct Context {
    /// Before the diagram's own commands. Without the stones if those start by clearing them.
    Goban goban;
    /// A later diagram shows what this one leaves on the board, or has its size.
    bool passesOnPoints = false;
    bool passesOnSize = false;
    /// It is the board of a macro, whose commands must all stay.
    bool isInMacro = false;
    /// The text has too many such boards to keep them all.
    bool isUnknown = false;

    bool operator==(const Context&) const = default;
};

/// A diagram is a `\showgoban`, the commands just before it, and those that follow it without a space.
struct Found {
    TextRange range;
    Context context;
    std::shared_ptr<const latex::Macro> macro;
};

std::vector<Found> findDiagrams(QStringView text);

} // namespace boardmark::igo
