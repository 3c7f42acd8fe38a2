#include "app/io/orientation.h"

#include "parsers/pictures/png_chunks.h"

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

} // namespace

QImage withExifOrientation(QImage image, const EncodedPicture& picture) {
    if (picture.format != "png" && picture.format != "webp")
        return image;
    const QTransform clockwise = QTransform().rotate(90);
    switch (orientationIn(picture.format == "png" ? exifInPng(picture.bytes) : exifInWebp(picture.bytes))) {
    case 2: return std::move(image).mirrored(true, false);
    case 3: return std::move(image).mirrored(true, true);
    case 4: return std::move(image).mirrored(false, true);
    case 5: return image.transformed(clockwise).mirrored(true, false);
    case 6: return image.transformed(clockwise);
    case 7: return image.transformed(clockwise).mirrored(false, true);
    case 8: return image.transformed(clockwise.inverted());
    default: return image;
    }
}

} // namespace boardmark
