// Computes the smallest edit that makes rows of tiles show another diagram.
#pragma once

#include "model/go/diagram.h"
#include "model/text/text.h"

namespace boardmark::tiles {

Replacements patch(QStringView source, const go::Diagram& wanted);

} // namespace boardmark::tiles
