// Finds the markup that one of our own PNG or SVG files carries.
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace boardmark {

/// Whether the bytes start a PNG or SVG file.
bool isImage(const QByteArray& bytes);

/// In UTF-8.
Result<QByteArray> sourceInImage(const QByteArray& bytes);

} // namespace boardmark
