// Keeps the picture of a chess position and the link round it in agreement: each address holds the position.
#pragma once

#include "app/editor/correction.h"

namespace boardmark {

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const chess::Diagram& diagram);

} // namespace boardmark
