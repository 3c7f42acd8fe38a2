// Computes the smallest edit that makes `$$` markup show another diagram.
#pragma once

#include "model/go/diagram.h"
#include "model/text/text.h"

namespace boardmark::forum {

Replacements patch(QStringView source, const go::Diagram& wanted);

} // namespace boardmark::forum
