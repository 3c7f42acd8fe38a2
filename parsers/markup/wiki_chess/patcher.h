#pragma once

#include "model/chess/diagram.h"
#include "model/text.h"

namespace boardmark::wiki {

Replacements patch(QStringView source, const chess::Diagram& wanted);

} // namespace boardmark::wiki
