// Rewrites every key of a LaTeX diagram that names squares or sides, when its board is transformed.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

ReferenceUpdate updateKeyReferences(QStringView source, const Context& context, const Transform& transform);

} // namespace boardmark::latex
