// Brings the diagrams of a game record or of plain text boards into the window's document.
#pragma once

#include "parsers/classify.h"

namespace boardmark {

class Workspace;

/// Adds diagrams at the caret, or makes an untouched document of them. `format` overrides that of their neighbours.
void importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format = nullptr);

} // namespace boardmark
