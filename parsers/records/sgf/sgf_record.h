// Reads a file of SGF games.
#pragma once

#include "parsers/api/notation.h"

namespace boardmark::sgf {

/// False if no text that starts with `opening` is an SGF record.
bool mayOpenRecord(QStringView opening);

/// Null unless the text is an SGF record. Games are only located here, and parsed when asked for.
std::unique_ptr<Record> read(const QString& text, const DiagramTest& hasDiagrams);

} // namespace boardmark::sgf
