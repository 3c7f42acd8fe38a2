// Reads one igo diagram, and edits its commands so that it alone changes.
#pragma once

#include "parsers/markup/igo/finder.h"

namespace boardmark::igo {

extern const latex::GoLimits limits;

/// The commands of one diagram, run from its context. `source` must outlive it.
struct Reading {
    Reading(QStringView source, const Context& context);

    std::vector<Call> calls;
    /// The index of the command that prints the board.
    size_t shown = 0;
    latex::GoBoard board;
    /// After the last command.
    Goban left;
};

QString patched(QStringView source, const Context& context, const go::Diagram& wanted);

} // namespace boardmark::igo
