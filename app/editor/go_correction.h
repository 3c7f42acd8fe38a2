// Propagates an edit of a Go diagram to related diagrams, and renumbers the moves after an erased one.
#pragma once

#include "app/editor/correction.h"

namespace boardmark {

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const go::Diagram& diagram);

} // namespace boardmark
