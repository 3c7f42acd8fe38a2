// A diagram that is the use of an author's macro. It is read from the macro's board, and edited in its arguments.
#pragma once

#include "parsers/api/format.h"
#include "parsers/notation/latex/macros.h"

namespace boardmark::latex {

/// For `Span::formatInContext`. `board` reads the expanded board in its context, and must be `ContextSensitive`.
std::shared_ptr<const Format> formatOfMacro(std::shared_ptr<const Macro> macro, std::shared_ptr<const Format> board);

} // namespace boardmark::latex
