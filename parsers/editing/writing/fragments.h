// Copies prose with its diagrams out of a text, and puts it into one.
#pragma once

#include "parsers/editing/draft/read_back.h"

namespace boardmark::writing {

/// The selection as markup that stands on its own. It has no comments.
QString copyMarkup(const Place& place);
/// `markup` is in the dialect of the place.
Result<Edit> insertMarkup(const Place& place, const QString& markup);
/// Inserts an empty table, with the caret in its first cell.
Result<Edit> insertTable(const Place& place, int columns, int rows);

} // namespace boardmark::writing
