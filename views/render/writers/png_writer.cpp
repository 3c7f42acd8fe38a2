#include "views/render/writers/png_writer.h"

#include <QtEndian>
#include <cstring>
#include <zlib.h>

namespace boardmark {
namespace {

QByteArray bigEndian(qint64 number) {
    QByteArray bytes(sizeof(quint32), Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& content) {
    const QByteArray checked = type + content;
    return bigEndian(content.size()) + checked +
           bigEndian(static_cast<qint64>(
               crc32(0, reinterpret_cast<const Bytef*>(checked.constData()), static_cast<uInt>(checked.size()))));
}

QByteArray compressedRows(const QImage& image) {
    // A palette leaves a quarter of the data to compress, and little to gain from compressing it hard.
    constexpr int level = 3;
    z_stream stream{};
    if (deflateInit(&stream, level) != Z_OK)
        qBadAlloc();
    const auto stride = static_cast<uInt>(image.width() + 1);
    stream.avail_out = static_cast<uInt>(deflateBound(&stream, uLong{stride} * image.height()));
    QByteArray bytes(stream.avail_out, Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    // Each row starts with its filter. None suits a palette best.
    std::vector<Bytef> row(stride, 0);
    for (int y = 0; y < image.height(); ++y) {
        std::memcpy(&row[1], image.constScanLine(y), image.width());
        stream.next_in = row.data();
        stream.avail_in = stride;
        deflate(&stream, y + 1 < image.height() ? Z_NO_FLUSH : Z_FINISH);
    }
    bytes.chop(stream.avail_out);
    deflateEnd(&stream);
    return bytes;
}

} // namespace

QByteArray palettePng(const QImage& image) {
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb color : image.colorTable()) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            colors += static_cast<char>(channel);
        alphas += static_cast<char>(qAlpha(color));
    }
    const QByteArray eightBitIndexes("\x08\x03\0\0\0", 5);
    QByteArray png = "\x89PNG\r\n\x1a\n" +
                     pngChunk("IHDR", bigEndian(image.width()) + bigEndian(image.height()) + eightBitIndexes) +
                     pngChunk("PLTE", colors);
    if (image.hasAlphaChannel())
        png += pngChunk("tRNS", alphas);
    constexpr char perMetre = 1;
    png += pngChunk("pHYs", bigEndian(image.dotsPerMeterX()) + bigEndian(image.dotsPerMeterY()) + perMetre);
    for (const QString& key : image.textKeys())
        png += pngChunk("tEXt", key.toLatin1() + '\0' + image.text(key).toLatin1());
    return png + pngChunk("IDAT", compressedRows(image)) + pngChunk("IEND", {});
}

} // namespace boardmark
