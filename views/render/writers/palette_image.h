// Reduces an image to 256 colours.
#pragma once

#include <QImage>

namespace boardmark {

/// A premultiplied 32-bit image with a palette of its own. Its common colours stay exact, which Qt's conversion does
/// not promise. Null if some channel would have to move by more than `tolerance`.
QImage toPaletteImage(const QImage& image, int tolerance = 255);

} // namespace boardmark
