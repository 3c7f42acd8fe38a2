#include "views/render/writers/png_writer.h"

#include "model/images/deflating.h"

#include <QtEndian>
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
    QByteArray rows;
    rows.reserve(qsizetype{image.width() + 1} * image.height());
    // Each row starts with its filter. None suits a palette best.
    for (int y = 0; y < image.height(); ++y)
        rows.append('\0').append(reinterpret_cast<const char*>(image.constScanLine(y)), image.width());
    return deflated(rows);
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
