// Writes a PNG with a palette.
#pragma once

#include <QImage>

#include <optional>

namespace boardmark {

/// Of a premultiplied image, with its resolution and its Latin-1 texts. It spoils the pixels, unless their colours fit
/// no palette within `tolerance`. `QImageWriter` would first load every image plugin, which takes longer than drawing.
std::optional<QByteArray> palettePng(QImage& image, int tolerance);

} // namespace boardmark
