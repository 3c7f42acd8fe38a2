// Brings the related diagrams, and the numbers of a line, into agreement with a corrected Go diagram.
#pragma once

#include "app/editor/correction.h"

namespace boardmark {

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const go::Diagram& diagram);

} // namespace boardmark
