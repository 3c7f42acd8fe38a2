// Tells a PGN record from a post that only quotes one.
#pragma once

#include <QStringView>

#include <optional>

namespace boardmark::pgn {

/// Where the first game starts, if the text is a PGN record.
std::optional<int> recordStart(QStringView text);

/// False if no text that starts with `opening` is a PGN record.
bool mayOpenRecord(QStringView opening);

} // namespace boardmark::pgn
