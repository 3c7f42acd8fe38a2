// Decides which encoding a game record is in.
#pragma once

#include <QByteArray>

namespace boardmark {

/// By byte order mark, then by an SGF's `CA`, then UTF-8, then detection.
QByteArray recordEncoding(const QByteArray& bytes);

} // namespace boardmark
