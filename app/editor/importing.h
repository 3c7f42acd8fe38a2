// Puts diagrams from a record, a picture or plain text into the document.
#pragma once

#include "app/editor/editor.h"

namespace boardmark {

enum class OnLoss { Stop, Proceed };

/// Inserts at the caret, or replaces an untouched document. With `OnLoss::Stop`, returns any losses instead.
Result<QStringList> insertImported(Editor& editor, const Excerpt& excerpt, int caret,
                                   const FormatPreference& preference, OnLoss onLoss);

} // namespace boardmark
