#include "app/io/picture_file.h"

#include "model/text/tr.h"
#include "parsers/pictures/png_chunks.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QScopeGuard>
#include <QTransform>
#include <libexif/exif-data.h>
#include <webp/demux.h>

namespace boardmark {

namespace {

QByteArray exifInPng(const QByteArray& bytes) {
    if (QByteArray exif = pngChunkData(bytes, "eXIf"); !exif.isEmpty())
        return exif;
    // GIMP and ImageMagick use a text chunk instead: a name line, a length line, then hexadecimal digits.
    const QByteArray profile = pngText(bytes, "Raw profile type exif") + pngText(bytes, "Raw profile type APP1");
    return QByteArray::fromHex(profile.trimmed().split('\n').mid(2).join());
}

QByteArray exifInWebp(const QByteArray& bytes) {
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()), static_cast<size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), &WebPDemuxDelete);
    WebPChunkIterator found{};
    if (!demuxer || !WebPDemuxGetChunk(demuxer.get(), "EXIF", 1, &found))
        return {};
    const auto release = qScopeGuard([&] { WebPDemuxReleaseChunkIterator(&found); });
    return {reinterpret_cast<const char*>(found.chunk.bytes), static_cast<qsizetype>(found.chunk.size)};
}

/// The EXIF orientation value, or 0.
int orientationIn(QByteArray exif) {
    // libexif requires JPEG's "Exif" header, which other formats usually omit.
    if (const QByteArray header("Exif\0\0", 6); !exif.startsWith(header))
        exif.prepend(header);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(exif.constData()), exif.size()),
        &exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort))
        return 0;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

/// Applies the EXIF orientation of PNG and WebP files. Qt does so only for JPEG and TIFF.
/// `image` is the decoded `picture`. It is returned unchanged if the orientation tag is missing or invalid.
QImage withExifOrientation(QImage image, const EncodedPicture& picture) {
    if (picture.format != "png" && picture.format != "webp")
        return image;
    const QTransform clockwise = QTransform().rotate(90);
    const QTransform mirror = QTransform::fromScale(-1, 1);
    switch (orientationIn(picture.format == "png" ? exifInPng(picture.bytes) : exifInWebp(picture.bytes))) {
    case 2: return image.transformed(mirror);
    case 3: return image.transformed(clockwise * clockwise);
    case 4: return image.transformed(clockwise * clockwise * mirror);
    case 5: return image.transformed(clockwise * mirror);
    case 6: return image.transformed(clockwise);
    case 7: return image.transformed(mirror * clockwise);
    case 8: return image.transformed(clockwise.inverted());
    default: return image;
    }
}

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
