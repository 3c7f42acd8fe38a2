// Splits a spreadsheet's text into rows and cells, with libcsv.
#pragma once

#include "model/text/text.h"

#include <QStringList>

#include <functional>

namespace boardmark::csv {

/// Calls `take` for each row that is not empty, until it returns false. Cells are trimmed.
void forEachRow(QStringView text, char separator, const std::function<bool(TextRange, const QStringList&)>& take);

} // namespace boardmark::csv
