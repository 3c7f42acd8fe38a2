// Edits a LaTeX diagram to show another position, with the keys that its author uses.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

QString patched(QStringView source, const Context& context, const chess::Diagram& wanted);

} // namespace boardmark::latex
