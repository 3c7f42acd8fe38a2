// What the keys do on the page. Each edit replaces the selection, and fails unless the new text reads as was meant.
#pragma once

#include "parsers/editing/draft/read_back.h"

namespace boardmark::writing {

/// An empty line in `text` starts a paragraph, and any other line end a line.
Result<Edit> type(const Place& place, const QString& text);
/// Splits the block. In an empty one it leaves the list, quotation or hidden part, and in a table it adds a row.
Result<Edit> enter(const Place& place);
/// `direction` is -1 for Backspace and 1 for Delete. Beside a diagram the first of these only selects it.
Result<Edit> erase(const Place& place, int direction);
/// Removes the empty block or the spare white space that the caret is in. It may change nothing.
Result<Edit> removeBlank(const Place& place);
bool isCaretInBlank(const Place& place);

/// For the other edits: makes a caret in a gap a paragraph, tries `edit` there, and moves outwards until it reads back.
Result<Edit> editInText(const Original& original, const std::function<void(Draft&)>& edit);
Styles stylesAt(const Draft& draft);
/// Adds words or white space before the caret.
void insertWords(Draft& draft, const Original& original, const QString& words, Styles styles);

} // namespace boardmark::writing
