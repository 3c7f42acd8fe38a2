#include "views/render/writers/png_writer.h"

#include "model/images/deflating.h"
#include "views/render/writers/palette_image.h"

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

} // namespace

std::optional<QByteArray> palettePng(QImage& image, int tolerance) {
    // Each row starts with its filter. None suits a palette best.
    const QList<QRgb> palette = reduceToPalette(image, tolerance, 1);
    if (palette.isEmpty())
        return std::nullopt;
    const QByteArrayView rows(image.constBits(), qsizetype{image.width() + 1} * image.height());
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb color : palette) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            colors += static_cast<char>(channel);
        alphas += static_cast<char>(qAlpha(color));
    }
    const QByteArray eightBitIndexes("\x08\x03\0\0\0", 5);
    QByteArray png = "\x89PNG\r\n\x1a\n" +
                     pngChunk("IHDR", bigEndian(image.width()) + bigEndian(image.height()) + eightBitIndexes) +
                     pngChunk("PLTE", colors);
    if (alphas.count('\xff') < alphas.size())
        png += pngChunk("tRNS", alphas);
    constexpr char perMetre = 1;
    png += pngChunk("pHYs", bigEndian(image.dotsPerMeterX()) + bigEndian(image.dotsPerMeterY()) + perMetre);
    for (const QString& key : image.textKeys())
        png += pngChunk("tEXt", key.toLatin1() + '\0' + image.text(key).toLatin1());
    return png + pngChunk("IDAT", deflated(rows)) + pngChunk("IEND", {});
}

} // namespace boardmark
