#include "views/render/writers/gif_writer.h"

#include "views/render/writers/palette_image.h"

#include <QIODevice>

#include <gif_lib.h>

#include <array>

namespace boardmark {
namespace {

constexpr int colorCount = 256;

int writeBytes(GifFileType* file, const GifByteType* bytes, int count) {
    return static_cast<int>(
        static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

QRgb* rowOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

void roundTransparency(QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        std::transform(rowOf(image, y), rowOf(image, y) + image.width(), rowOf(image, y),
                       [](QRgb pixel) { return qAlpha(pixel) < 128 ? 0 : qUnpremultiply(pixel) | 0xff000000; });
    }
}

/// At least one pixel, since a frame cannot be empty.
QRect changedArea(QImage& before, QImage& after) {
    if (before.isNull())
        return after.rect();
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* old = rowOf(before, y);
        const QRgb* now = rowOf(after, y);
        for (int x = 0; x < after.width(); ++x) {
            if (old[x] != now[x] && !area.contains(x, y))
                area |= QRect(x, y, 1, 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, bool loops) : m_file(EGifOpen(&device, writeBytes, nullptr)) {
    if (!m_file)
        return;
    EGifSetGifVersion(m_file, true);
    m_good = EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr) == GIF_OK;
    if (loops) {
        constexpr std::array<GifByteType, 3> endless{1, 0, 0};
        m_good = m_good && EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
                 EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") == GIF_OK &&
                 EGifPutExtensionBlock(m_file, endless.size(), endless.data()) == GIF_OK &&
                 EGifPutExtensionTrailer(m_file) == GIF_OK;
    }
}

GifWriter::~GifWriter() {
    finish();
}

void GifWriter::addComment(const QByteArray& text) {
    m_good = m_good && EGifPutComment(m_file, text.constData()) == GIF_OK;
}

void GifWriter::addFrame(QImage frame, int milliseconds) {
    roundTransparency(frame);
    const QRect area = changedArea(m_previous, frame);
    QImage indexed = toPaletteImage(frame.copy(area));
    m_previous = std::move(frame);

    std::array<GifColorType, colorCount> colors{};
    GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, NO_TRANSPARENT_COLOR};
    for (int i = 0; i < indexed.colorCount(); ++i) {
        const QRgb color = indexed.color(i);
        colors[i] = {static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                     static_cast<GifByteType>(qBlue(color))};
        if (qAlpha(color) == 0)
            control.TransparentColor = i;
    }
    const int bits = GifBitSize(std::max(indexed.colorCount(), 2));
    const ColorMapObject palette{1 << bits, bits, false, colors.data()};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    m_good = m_good && !indexed.isNull() &&
             EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
             EGifPutImageDesc(m_file, area.x(), area.y(), area.width(), area.height(), false, &palette) == GIF_OK;
    for (int y = 0; m_good && y < indexed.height(); ++y)
        m_good = EGifPutLine(m_file, indexed.scanLine(y), indexed.width()) == GIF_OK;
}

bool GifWriter::finish() {
    if (m_file)
        m_good = EGifCloseFile(std::exchange(m_file, nullptr), nullptr) == GIF_OK && m_good;
    return m_good;
}

} // namespace boardmark
