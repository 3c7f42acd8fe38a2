#include "views/render/art/pixel_digits.h"

#include "model/board/grid.h"

#include <array>
#include <span>
#include <string_view>

namespace boardmark {
namespace {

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

} // namespace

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

} // namespace boardmark
