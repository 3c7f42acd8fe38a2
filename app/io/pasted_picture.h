// Saves a pasted picture beside its document.
#pragma once

#include "model/text/result.h"

#include <QImage>

namespace boardmark {

/// Returns the new file's name, which is free and needs no escaping in any dialect. The file has none of the original's
/// metadata, such as where a photograph was taken.
Result<QString> savePictureBeside(const QString& documentPath, const QImage& picture);

} // namespace boardmark
