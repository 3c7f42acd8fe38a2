// Compresses the pixels of a PNG, and the markup that an image carries.
#pragma once

#include <QByteArray>

namespace boardmark {

/// A zlib stream, made by ISA-L in a sixth of zlib's own time.
QByteArray deflated(QByteArrayView bytes);

} // namespace boardmark
