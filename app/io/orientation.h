// Applies the EXIF orientation of PNG and WebP files. Qt does so only for JPEG and TIFF.
#pragma once

#include "parsers/registry/classify.h"

#include <QImage>

namespace boardmark {

/// `image` is what `picture` decodes to. It comes back as it is if there is no orientation, or a damaged one.
QImage turnedUpright(QImage image, const EncodedPicture& picture);

} // namespace boardmark
