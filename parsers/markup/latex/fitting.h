// Reduces a chess diagram to what LaTeX can hold.
#pragma once

#include "parsers/format.h"

namespace boardmark::latex {

/// The diagram's `form` says with which commands.
Fitted fit(const chess::Diagram& given);

} // namespace boardmark::latex
