// Makes the SGF of a block read as another diagram, and touches only the values that differ.
#pragma once

#include "model/go/diagram.h"

namespace boardmark::sgf_post {

/// `wanted` is fitted.
QString patched(QStringView source, const go::Diagram& wanted);

} // namespace boardmark::sgf_post
