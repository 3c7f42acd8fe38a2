// Reduces an image to 256 colours.
#pragma once

#include <QImage>

namespace boardmark {

/// A premultiplied 32-bit image with a palette of its own. Its common colours stay exact, which Qt's conversion does
/// not promise. Null if some channel would have to move by more than `tolerance`.
QImage toPaletteImage(QImage image, int tolerance = 255);

/// The same within the image's own memory, which then holds rows of indexes, each after `lead` (0 or 1) bytes of 0. It
/// returns the palette. If that is empty, the image is as it was.
QList<QRgb> reduceToPalette(QImage& image, int tolerance, int lead);

} // namespace boardmark
