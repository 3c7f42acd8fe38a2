// Reduces an image to 256 colours.
#pragma once

#include <QImage>

namespace boardmark {

/// Converts a premultiplied 32-bit image to 8-bit indexed colour. Its common colours stay exact, which Qt's conversion
/// does not promise. Null if some channel would have to move by more than `tolerance`.
QImage toPaletteImage(const QImage& image, int tolerance = 255);

} // namespace boardmark
