#include "views/render/writers/palette_image.h"

#include <QHash>

#include <algorithm>
#include <cstring>

namespace boardmark {
namespace {

constexpr qsizetype paletteSize = 256;

/// Calls `visit(color, length)` for each run of equal pixels in a row.
template <typename Visit>
void forEachPixelRun(const QImage& image, int y, Visit visit) {
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    for (const QRgb* const end = pixel + image.width(); pixel != end;) {
        const QRgb* const start = pixel;
        pixel = std::find_if(start, end, [&](QRgb other) { return other != *start; });
        visit(*start, static_cast<int>(pixel - start));
    }
}

bool repeatsRowAbove(const QImage& image, int y) {
    return y > 0 && std::memcmp(image.constScanLine(y), image.constScanLine(y - 1), image.bytesPerLine()) == 0;
}

/// The most frequent first.
QList<QRgb> colorsIn(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        if (!repeatsRowAbove(image, y))
            forEachPixelRun(image, y, [&](QRgb color, int length) { counts[color] += length; });
    }
    QList<QRgb> colors = counts.keys();
    std::ranges::sort(colors, std::greater(), [&](QRgb color) { return std::pair(counts.value(color), color); });
    return colors;
}

bool isNear(QRgb a, QRgb b, int tolerance) {
    return std::abs(qGreen(a) - qGreen(b)) <= tolerance && std::abs(qBlue(a) - qBlue(b)) <= tolerance &&
           std::abs(qRed(a) - qRed(b)) <= tolerance && std::abs(qAlpha(a) - qAlpha(b)) <= tolerance;
}

struct ColorTable {
    QList<QRgb> entries;
    QHash<QRgb, uchar> indexOf;
};

/// Maps each colour to a palette entry within `tolerance`, or adds one. Empty if the palette overflows.
ColorTable chooseColorTable(const QList<QRgb>& colors, int tolerance) {
    ColorTable table;
    for (const QRgb color : colors) {
        const auto match =
            std::ranges::find_if(table.entries, [&](QRgb entry) { return isNear(entry, color, tolerance); });
        const qsizetype index = match - table.entries.begin();
        if (index == paletteSize)
            return {};
        if (index == table.entries.size())
            table.entries += color;
        table.indexOf[color] = static_cast<uchar>(index);
    }
    return table;
}

} // namespace

QImage toPaletteImage(const QImage& image, int tolerance) {
    const QList<QRgb> colors = colorsIn(image);
    ColorTable table;
    for (int allowed = colors.size() <= paletteSize ? 0 : 3; table.entries.isEmpty() && allowed <= tolerance;
         allowed += allowed / 2 + 1)
        table = chooseColorTable(colors, allowed);
    QImage indexed(image.size(), QImage::Format_Indexed8);
    if (table.entries.isEmpty() || indexed.isNull())
        return {};

    for (int y = 0; y < image.height(); ++y) {
        uchar* target = indexed.scanLine(y);
        if (repeatsRowAbove(image, y))
            std::copy_n(indexed.constScanLine(y - 1), image.width(), target);
        else
            forEachPixelRun(image, y, [&](QRgb color, int length) {
                target = std::fill_n(target, length, table.indexOf.value(color));
            });
    }
    for (QRgb& entry : table.entries)
        entry = qUnpremultiply(entry);
    indexed.setColorTable(table.entries);
    return indexed;
}

} // namespace boardmark
