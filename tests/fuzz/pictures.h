// Holds the picture reader to its promises, on pictures that any bytes describe.
#pragma once

#include <QString>

namespace boardmark::fuzz {

/// Empty if none is broken.
QString brokenPictureLaw(const QByteArray& bytes);

} // namespace boardmark::fuzz
