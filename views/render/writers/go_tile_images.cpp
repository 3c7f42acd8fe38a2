#include "views/render/writers/go_tile_images.h"

#include "model/board/grid.h"
#include "views/render/art/go_art.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>
#include <array>
#include <span>
#include <string_view>

namespace boardmark {

namespace {

enum class DigitSize { Large, Small, Narrow };

// clang-format off
constexpr std::array<std::string_view, 9> large{
    ".####. ..##.. .####. .####. ...##. ###### .####. ###### .####. .####. ",
    "##..## .###.. ##..## ##..## ..###. ##.... ##..## ....## ##..## ##..## ",
    "##..## ..##.. ....## ....## .####. ##.... ##.... ...##. ##..## ##..## ",
    "##..## ..##.. ....## ....## .#.##. #####. #####. ...##. ##..## ##..## ",
    "##..## ..##.. ...##. ..###. ##.##. ....## ##..## ..##.. .####. .##### ",
    "##..## ..##.. ..##.. ....## ###### ....## ##..## ..##.. ##..## ....## ",
    "##..## ..##.. .##... ....## ...##. ....## ##..## .##... ##..## ....## ",
    "##..## ..##.. ##.... ##..## ...##. ##..## ##..## .##... ##..## ##..## ",
    ".####. .####. ###### .####. ...##. .####. .####. .##... .####. .####. ",
};
constexpr std::array<std::string_view, 7> small{
    ".##. ..#. .##. ###. ..#. #### .##. #### .##. .##. ",
    "#..# .##. #..# ...# .##. #... #... ...# #..# #..# ",
    "#..# ..#. ...# ...# #.#. ###. ###. ..#. #..# #..# ",
    "#..# ..#. ..#. .##. #.#. ...# #..# ..#. .##. .### ",
    "#..# ..#. .#.. ...# #### ...# #..# .#.. #..# ...# ",
    "#..# ..#. #... ...# ..#. #..# #..# .#.. #..# ...# ",
    ".##. .### #### ###. ..#. .##. .##. .#.. .##. .##. ",
};
constexpr std::array<std::string_view, 7> narrow{
    ".#. .#. ##. ##. #.# ### .## ### .#. .#. ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
    "#.# .#. ..# ..# #.# ##. ##. ..# #.# #.# ",
    "#.# .#. .#. .#. ### ..# #.# .#. .#. .## ",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ",
    ".#. .#. ### ##. ..# ##. .#. .#. .#. ##. ",
};
// clang-format on

/// A bitmap digit of 6 by 9, 4 by 7 or 3 by 7 pixels. Fonts look uneven at such sizes.
QImage pixelDigit(int digit, DigitSize size, const QColor& ink) {
    using Rows = std::span<const std::string_view>;
    Rows rows(narrow);
    if (size != DigitSize::Narrow)
        rows = size == DigitSize::Large ? Rows(large) : Rows(small);
    const int pitch = static_cast<int>(rows.front().size()) / 10;
    QImage image(pitch - 1, static_cast<int>(rows.size()), QImage::Format_ARGB32_Premultiplied);
    for (const QPoint pixel : CellsOf(image.rect()))
        image.setPixel(pixel, rows[pixel.y()][digit * pitch + pixel.x()] == '#' ? ink.rgb() : 0);
    return image;
}

using TilePart = go::Tile::Part;

/// A letter without antialiasing, which would blur it at this size, cropped to its visible pixels.
QImage letterImage(QChar character, int pixelSize, const QColor& ink) {
    QFont font = diagramFont(pixelSize, true);
    font.setHintingPreference(QFont::PreferFullHinting);
    font.setStyleStrategy(QFont::NoAntialias);
    QImage image(2 * pixelSize, 2 * pixelSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(pixelSize / 2, pixelSize * 3 / 2, character);
    painter.end();
    QRect inked;
    for (const QPoint pixel : CellsOf(image.rect())) {
        if (qAlpha(image.pixel(pixel)) > 0)
            inked |= QRect(pixel, pixel);
    }
    return image.copy(inked);
}

void paintText(QImage& tile, const QString& text, TilePart part, const QColor& ink) {
    const bool inlined = tile.height() < 20;
    const bool crowded = text.size() > 2;
    DigitSize size = DigitSize::Large;
    if (inlined || crowded)
        size = inlined && crowded ? DigitSize::Narrow : DigitSize::Small;
    const int letterSize = inlined ? 10 : 13;
    std::vector<QImage> glyphs;
    int width = -1;
    for (const QChar character : text) {
        glyphs.push_back(character.isDigit() ? pixelDigit(character.digitValue(), size, ink)
                                             : letterImage(character, letterSize, ink));
        width += glyphs.back().width() + 1;
    }
    // The grid line, and so the stone's centre, is the first pixel of the right half.
    const int middle = tile.width() / 2;
    int x = middle - (width - 1) / 2;
    if (part != TilePart::Whole)
        x = part == TilePart::Left ? middle - width : middle + 1;
    QPainter painter(&tile);
    for (const QImage& image : glyphs) {
        painter.drawImage(x, middle - (inlined || crowded ? 3 : 4), image);
        x += image.width() + 1;
    }
}

} // namespace

QImage tileImage(const go::Tile& tile, TileUse use) {
    go::Point point = tile.point;
    const bool inlined = use == TileUse::Inline;
    const QString text = point.number ? QString::number(*point.number) : point.labelText();
    point.closed = tile.closed;
    Artwork artwork;
    Scene scene = layOut(go::Diagram{.points = {1, 1, point}}, artwork,
                         {.cell = inlined ? 16 : 20, .transparent = inlined || !point.hasGrid(), .bare = true});
    std::erase_if(scene.shapes, [&](const Shape& shape) {
        return std::holds_alternative<Label>(shape) ||
               (inlined && point.hasContent() && std::holds_alternative<Boxes>(shape));
    });
    QImage image = Rasterizer().image(scene);
    paintText(image, text, tile.part, inkOn(point.stone, artwork.theme()));
    const int half = image.width() / 2;
    const int left = tile.part == TilePart::Right ? half : 0;
    return tile.part == TilePart::Whole ? image : image.copy(left, 0, half, image.height());
}

} // namespace boardmark
