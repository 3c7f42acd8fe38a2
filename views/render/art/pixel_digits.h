// The digits on GIF tiles.
#pragma once

#include <QImage>

namespace boardmark {

enum class DigitSize { Large, Small, Narrow };

/// A bitmap digit of 6 by 9, 4 by 7 or 3 by 7 pixels. Fonts look uneven at such sizes.
QImage pixelDigit(int digit, DigitSize size, const QColor& ink);

} // namespace boardmark
