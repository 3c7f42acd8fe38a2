#include "app/editor/correction.h"

#include "app/editor/chess_correction.h"
#include "app/editor/go_correction.h"

namespace boardmark {

std::shared_ptr<const Correction> Correction::of(const Document& document, int index, const Diagram& diagram) {
    return std::visit([&](const auto& own) { return correctionOf(document, index, own); }, diagram);
}

} // namespace boardmark
