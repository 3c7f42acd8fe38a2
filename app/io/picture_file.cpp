#include "app/io/picture_file.h"

#include "app/io/orientation.h"
#include "model/text/tr.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace boardmark {
namespace {

/// 200 dpi, at which the stones in a book are about 40 pixels wide.
constexpr qreal pdfPixelsPerPoint = 200.0 / 72;
constexpr QSize maxPdfPageSize(5000, 5000);

Result<> checkSize(QSize size) {
    if (qint64{size.width()} * size.height() > maxMegapixels * 1'000'000LL)
        return failure(Tr::tr("The picture is larger than the limit of %1 megapixels.").arg(maxMegapixels));
    return {};
}

class Decoder {
public:
    explicit Decoder(const EncodedPicture& picture) : reader(&m_buffer, picture.format) {
        m_buffer.setData(picture.bytes);
        m_buffer.open(QIODevice::ReadOnly);
        // Detecting the format would load every image plugin.
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        constexpr int maxBytesPerPixel = 8;
        QImageReader::setAllocationLimit(maxMegapixels * maxBytesPerPixel);
    }

    tl::unexpected<QString> error(const QByteArray& format) const {
        if (!QImageReader::supportedImageFormats().contains(format))
            return failure(
                Tr::tr("Qt's image plugin for %1 is not installed.").arg(QString::fromLatin1(format.toUpper())));
        return failure(format == "pdf" ? Tr::tr("The PDF is damaged or needs a password.")
                                       : Tr::tr("The picture is damaged."));
    }

private:
    QBuffer m_buffer;

public:
    QImageReader reader;
};

QImage flattenedOnWhite(QImage image) {
    image.setDevicePixelRatio(1);
    if (!image.hasAlphaChannel())
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    QImage paper(image.size(), QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, image);
    return paper;
}

} // namespace

Result<PictureFile> PictureFile::open(const EncodedPicture& picture) {
    Decoder decoder(picture);
    PictureFile file({});
    file.m_encoded = picture;
    if (!decoder.reader.canRead())
        return decoder.error(picture.format);
    if (picture.format == "pdf" || picture.format == "tiff")
        file.m_pageCount = decoder.reader.imageCount();
    if (file.m_pageCount < 1)
        return decoder.error(picture.format);
    return checkSize(picture.format == "pdf" ? QSize() : decoder.reader.size()).map([&] { return file; });
}

Result<QImage> PictureFile::page(int index) const {
    if (!m_image.isNull())
        return checkSize(m_image.size()).map([this] { return flattenedOnWhite(m_image); });
    Decoder decoder(m_encoded);
    QImageReader& reader = decoder.reader;
    if (hasPages() && (reader.imageCount() <= index || !reader.jumpToImage(index)))
        return decoder.error(m_encoded.format);
    if (m_encoded.format == "pdf") {
        const QSizeF size = QSizeF(reader.size()) * pdfPixelsPerPoint;
        reader.setScaledSize(size.boundedTo(size.scaled(maxPdfPageSize, Qt::KeepAspectRatio)).toSize());
    } else if (const Result<> fits = checkSize(reader.size()); !fits) {
        return failure(fits.error());
    }
    QImage image = reader.read();
    if (image.isNull())
        return decoder.error(m_encoded.format);
    if (reader.transformation() == QImageIOHandler::TransformationNone)
        image = withExifOrientation(std::move(image), m_encoded);
    return flattenedOnWhite(std::move(image));
}

pictures::Raster rasterOf(const QImage& page) {
    return {
        {reinterpret_cast<const std::uint32_t*>(page.constBits()), static_cast<size_t>(page.width()) * page.height()},
        page.width(),
        page.height()};
}

Result<> readPages(const PictureFile& file, int first, int last,
                   const std::function<bool(int, std::vector<PageDetection>)>& onPage) {
    const pictures::PictureReader reader;
    for (int index = first; index <= last; ++index) {
        const Result<QImage> page = file.page(index);
        if (!page)
            return failure(file.hasPages() ? Tr::tr("Page %1: %2").arg(index + 1).arg(page.error()) : page.error());
        std::vector<PageDetection> found;
        for (pictures::Detection& detection : reader.find(rasterOf(*page)))
            found.push_back({std::move(detection), index});
        if (!onPage(index, std::move(found)))
            break;
    }
    return {};
}

} // namespace boardmark
