// The words by which the outline names a diagram.
#pragma once

#include "app/editor/document/document.h"

namespace boardmark {

/// Nothing in it is hidden from the document's readers.
struct Surroundings {
    /// The last heading between the previous diagram and this one.
    QString heading;
    /// The first paragraph that comments on the diagram, or else the one that leads to it.
    QString words;
    /// The diagram is in a spoiler, so not even its caption may be shown.
    bool isHidden = false;
};

Surroundings surroundingsOf(const Document& document, int diagram);

} // namespace boardmark
