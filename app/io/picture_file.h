// Decodes the pages of a picture or PDF, and reads the diagrams on them.
#pragma once

#include "model/text/result.h"
#include "parsers/pictures/picture_reader.h"
#include "parsers/registry/classify.h"

#include <QImage>

namespace boardmark {

constexpr int maxMegapixels = 100;

/// Cheap to copy, and thread-safe. Pages count from 0.
class PictureFile {
public:
    static Result<PictureFile> open(const EncodedPicture& picture);
    explicit PictureFile(QImage image) : m_image(std::move(image)) {}

    int pageCount() const { return m_pageCount; }
    bool hasPages() const { return m_encoded.format == "pdf" || m_pageCount > 1; }
    /// Rotated by its EXIF orientation, and flattened on white.
    Result<QImage> page(int index) const;

private:
    EncodedPicture m_encoded;
    QImage m_image;
    int m_pageCount = 1;
};

/// A view of the pixels of an image that `PictureFile::page` returned.
pictures::Raster rasterOf(const QImage& page);

struct PageDetection : pictures::Detection {
    int page = 0;
};

/// `onPage` gets the diagrams of each page in turn, and returns false to stop.
Result<> readPages(const PictureFile& file, int first, int last,
                   const std::function<bool(int page, std::vector<PageDetection> found)>& onPage);

} // namespace boardmark
