// Adds and removes the rows of a table on the page.
#pragma once

#include "parsers/editing/draft/read_back.h"

namespace boardmark::writing {

/// Whether the piece is in a table that has no diagram. One that has is there to lay out the page.
bool isTableOfWords(const Draft& draft, int index);
/// Adds a row below the caret's. If that is the last and is empty, it becomes a paragraph after the table.
Result<Edit> addRow(const Original& original);
/// Changes nothing if the caret's row has words. A table without any words goes whole.
Result<Edit> removeEmptyRow(const Original& original);
/// Puts the caret into the first cell from `index` on.
void moveToCell(Draft& draft, int index);

} // namespace boardmark::writing
