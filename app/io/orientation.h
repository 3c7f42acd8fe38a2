// Applies the EXIF orientation of PNG and WebP files. Qt does so only for JPEG and TIFF.
#pragma once

#include "parsers/registry/classify.h"

#include <QImage>

namespace boardmark {

/// `image` is the decoded `picture`. It is returned unchanged if the orientation tag is missing or invalid.
QImage withExifOrientation(QImage image, const EncodedPicture& picture);

} // namespace boardmark
