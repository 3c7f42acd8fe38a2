// Finds the markup that one of our own PNG or SVG files carries, and tells other pictures from text.
#pragma once

#include "model/text/result.h"

#include <QByteArray>

namespace boardmark {

/// Whether the bytes start a PNG or SVG file.
bool isImage(const QByteArray& bytes);

/// "png", "jpeg", "pdf" and so on, as Qt names them. Empty for other bytes, and for a PNG that carries its source.
QByteArray pictureFormatOf(const QByteArray& bytes);

/// The markup that a PNG or SVG carries, in UTF-8.
Result<QByteArray> sourceInImage(const QByteArray& bytes);

} // namespace boardmark
