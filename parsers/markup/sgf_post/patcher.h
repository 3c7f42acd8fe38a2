// Edits the SGF of a block to show another diagram, changing only the values that differ.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::sgf_post {

/// `wanted` must be fitted.
QString patched(QStringView source, const go::Diagram& wanted);

} // namespace boardmark::sgf_post
