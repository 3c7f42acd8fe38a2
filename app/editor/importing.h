// Puts diagrams from a record, a picture or plain text into the document.
#pragma once

#include "app/editor/editor.h"

namespace boardmark {

enum class OnLoss { Stop, GoAhead };

/// They go to the caret, or take the place of an untouched document. Returns the losses that stopped it, if any.
Result<QStringList> insertImported(Editor& editor, const Excerpt& excerpt, int caret, const FormatWish& wish,
                                   OnLoss onLoss);

} // namespace boardmark
