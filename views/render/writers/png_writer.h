// Writes a PNG with a palette.
#pragma once

#include <QImage>

namespace boardmark {

/// Of a `Format_Indexed8` image, with its resolution and its Latin-1 texts. `QImageWriter` would first load every
/// image plugin, which takes longer than drawing a diagram.
QByteArray palettePng(const QImage& image);

} // namespace boardmark
