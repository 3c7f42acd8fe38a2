#include "views/render/writers/palette_image.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace boardmark {
namespace {

constexpr size_t paletteSize = 256;

/// Calls `visit(color, length)` for each run of equal pixels in a row.
template <typename Visit>
void forEachRun(const QImage& image, int y, Visit visit) {
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    const QRgb* const end = pixel + image.width();
    while (pixel != end) {
        const QRgb* const start = pixel;
        // Eight at a time, as long as each equals the one before it.
        constexpr int stride = 8;
        while (end - pixel > stride && std::memcmp(pixel, pixel + 1, stride * sizeof(QRgb)) == 0)
            pixel += stride;
        pixel = std::find_if(pixel + 1, end, [color = *start](QRgb other) { return other != color; });
        visit(*start, static_cast<int>(pixel - start));
    }
}

bool repeatsRowAbove(const QImage& image, int y) {
    return y > 0 && std::memcmp(image.constScanLine(y), image.constScanLine(y - 1), image.bytesPerLine()) == 0;
}

/// An open-addressed table: this is looked up for every run of every image.
class Histogram {
public:
    struct Entry {
        QRgb color = 0;
        int count = 0;
        uchar index = 0;
    };

    Entry& operator[](QRgb color) {
        size_t slot = (color * 0x9e3779b1U) >> 8;
        while (m_entries[slot & (m_entries.size() - 1)].count != 0 &&
               m_entries[slot & (m_entries.size() - 1)].color != color)
            ++slot;
        return m_entries[slot & (m_entries.size() - 1)];
    }

    void add(QRgb color, int count) {
        Entry& entry = (*this)[color];
        m_used += entry.count == 0 ? 1 : 0;
        entry = {color, entry.count + count};
        if (m_used * 2 <= m_entries.size())
            return;
        for (const Entry& old : std::exchange(m_entries, std::vector<Entry>(m_entries.size() * 4))) {
            if (old.count != 0)
                (*this)[old.color] = old;
        }
    }

    std::vector<Entry*> byFrequency() {
        std::vector<Entry*> used;
        for (Entry& entry : m_entries) {
            if (entry.count != 0)
                used.push_back(&entry);
        }
        std::sort(used.begin(), used.end(), [](const Entry* a, const Entry* b) {
            return std::pair(a->count, a->color) > std::pair(b->count, b->color);
        });
        return used;
    }

private:
    std::vector<Entry> m_entries = std::vector<Entry>(4096);
    size_t m_used = 0;
};

bool isNear(QRgb a, QRgb b, int tolerance) {
    return std::abs(qGreen(a) - qGreen(b)) <= tolerance && std::abs(qBlue(a) - qBlue(b)) <= tolerance &&
           std::abs(qRed(a) - qRed(b)) <= tolerance && std::abs(qAlpha(a) - qAlpha(b)) <= tolerance;
}

/// Gives each colour, the commonest first, an entry near it or a new one. Empty if there are too many.
QList<QRgb> choosePalette(const std::vector<Histogram::Entry*>& colors, int tolerance) {
    QList<QRgb> palette;
    for (Histogram::Entry* entry : colors) {
        const auto near =
            std::find_if(palette.cbegin(), palette.cend(), [&](QRgb c) { return isNear(c, entry->color, tolerance); });
        const auto index = static_cast<size_t>(near - palette.cbegin());
        if (index == paletteSize)
            return {};
        if (near == palette.cend())
            palette.append(entry->color);
        entry->index = static_cast<uchar>(index);
    }
    return palette;
}

} // namespace

QList<QRgb> reduceToPalette(QImage& image, int tolerance, int lead) {
    Histogram histogram;
    std::vector<bool> repeats(image.height());
    for (int y = 0; y < image.height(); ++y) {
        repeats[y] = repeatsRowAbove(image, y);
        if (!repeats[y])
            forEachRun(image, y, [&](QRgb color, int length) { histogram.add(color, length); });
    }
    const std::vector<Histogram::Entry*> colors = histogram.byFrequency();
    QList<QRgb> palette;
    for (int reach = colors.size() <= paletteSize ? 0 : 3; palette.isEmpty() && reach <= tolerance;
         reach += reach / 2 + 1)
        palette = choosePalette(colors, reach);
    if (palette.isEmpty())
        return palette;

    // A pixel takes four bytes and its index one, so the writing stays behind the reading.
    const qsizetype stride = image.width() + lead;
    uchar* row = image.bits();
    for (int y = 0; y < image.height(); ++y, row += stride) {
        uchar* target = row + lead;
        if (repeats[y])
            std::memcpy(target, target - stride, image.width());
        else
            forEachRun(image, y,
                       [&](QRgb color, int length) { target = std::fill_n(target, length, histogram[color].index); });
        std::fill_n(row, lead, 0);
    }
    for (QRgb& color : palette)
        color = qUnpremultiply(color);
    return palette;
}

QImage toPaletteImage(QImage image, int tolerance) {
    const QList<QRgb> palette = reduceToPalette(image, tolerance, 0);
    if (palette.isEmpty())
        return {};
    QImage indexed =
        QImage(image.constBits(), image.width(), image.height(), image.width(), QImage::Format_Indexed8).copy();
    indexed.setColorTable(palette);
    return indexed;
}

} // namespace boardmark
