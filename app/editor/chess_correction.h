// Keeps a chess image and the link round it consistent, where both URLs encode the position.
#pragma once

#include "app/editor/correction.h"

namespace boardmark {

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const chess::Diagram& diagram);

} // namespace boardmark
