#include "app/io/picture_file.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QTest>
#include <QtEndian>

#include <zlib.h>

namespace boardmark::testing::orientation_test {
namespace {

template <typename Number>
QByteArray bytesOf(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray exifWith(int orientation, bool bigEndian) {
    return QByteArray::fromHex(
        bigEndian
            ? "4d4d002a 00000008 0001 0112 0003 00000001 000" + QByteArray::number(orientation) + "0000 00000000"
            : "49492a00 08000000 0100 1201 0300 01000000 0" + QByteArray::number(orientation) + "000000 00000000");
}

/// Six squares of different greys, each of which a JPEG holds exactly.
QByteArray stored(const char* format, const QByteArray& profile = {}) {
    QImage image(24, 16, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, 0xff000000 + 0x282828 * (y / 8 * 3 + x / 8));
    }
    if (!profile.isEmpty())
        image.setText("Raw profile type exif", profile);
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

QByteArray pngWith(const QByteArray& exif, bool afterPixels) {
    const QByteArray body = "eXIf" + exif;
    const auto checksum = static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    QByteArray png = stored("png");
    return png.insert(png.indexOf(afterPixels ? "IEND" : "IDAT") - 4,
                      bytesOf(qToBigEndian<quint32>(exif.size())) + body + bytesOf(qToBigEndian(checksum)));
}

QByteArray webpWith(const QByteArray& exif) {
    const QByteArray plain = stored("webp");
    const QByteArray body = "WEBPVP8X" + QByteArray::fromHex("0a000000 08000000 170000 0f0000") +
                            plain.mid(plain.indexOf("VP8L")) + "EXIF" + bytesOf(qToLittleEndian<quint32>(exif.size())) +
                            exif;
    return "RIFF" + bytesOf(qToLittleEndian<quint32>(body.size())) + body;
}

QImage pageOf(const QByteArray& bytes) {
    return PictureFile::open(classify(bytes).value().picture.value()).value().page(0).value();
}

} // namespace

class OrientationTest : public QObject {
    Q_OBJECT

private slots:
    /// Qt's reading of the same block in a JPEG is the reference.
    void pngAndWebpTurnAsJpegDoes() {
        const QByteArray header("Exif\0\0", 6);
        const bool hasWebp = QImageWriter::supportedImageFormats().contains("webp");
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = exifWith(orientation, orientation % 2 == 0);
            const QImage expected = pageOf(
                stored("jpeg").insert(2, "\xff\xe1" + bytesOf(qToBigEndian<quint16>(exif.size() + 8)) + header + exif));
            QCOMPARE(expected.width(), orientation > 4 ? 16 : 24);
            QByteArrayList files{pngWith(exif, false), pngWith(exif, true),
                                 stored("png", "\nexif\n      32\n" + (header + exif).toHex() + '\n')};
            if (hasWebp)
                files << webpWith(exif) << webpWith(header + exif);
            for (const QByteArray& file : files) {
                const QImage page = pageOf(file);
                QCOMPARE(page.size(), expected.size());
                QCOMPARE(QByteArrayView(page.constBits(), page.sizeInBytes()),
                         QByteArrayView(expected.constBits(), expected.sizeInBytes()));
            }
        }
    }

    void aDamagedBlockLeavesThePictureAsItIs() {
        for (const QByteArray& exif : {exifWith(9, true), exifWith(6, true).left(14), QByteArray("nonsense")})
            QCOMPARE(pageOf(pngWith(exif, false)), pageOf(stored("png")));
    }
};

BOARDMARK_SUITE(OrientationTest)

} // namespace boardmark::testing::orientation_test

#include "orientation_test.moc"
